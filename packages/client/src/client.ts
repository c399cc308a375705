import { Refusal } from '@applejack/core';
import { Answer, EngineAnswer } from '@applejack/protocol';
import { z } from 'zod';
import { Connection } from './connection.ts';
import { Engine } from './engine.ts';
import {
  nameOf,
  outcomeOf,
  valueOf,
  type CommandRef,
  type InputArgument,
  type InputOf,
  type OutputOf,
  type QueryRef,
  type ViewRef,
} from './typed.ts';

/** Where a client connects, and as whom. */
export interface ClientOptions {
  /** The URL that the server printed. */
  readonly url: string | URL;
  /** From an earlier login, an API key, or the admin token. */
  readonly token?: string;
  /** The character that an API key acts for. */
  readonly characterId?: string;
  /** The language to get messages in, or a list as in `Accept-Language`, such as `ca,es`. */
  readonly locale?: string;
}

/** What an account signs up and logs in with. */
export interface Credentials {
  readonly name: string;
  readonly password: string;
}

/** What a key is to be able to do. What is left out, it cannot. */
export interface KeyScope {
  readonly name: string;
  readonly permissions?: readonly string[];
  readonly commands?: readonly string[];
  readonly characters?: 'any' | readonly string[];
}

/** Makes a request safe to send again. */
export interface RetryOptions {
  /** A retry with the same key gets the first answer, and does nothing. */
  readonly idempotencyKey: string;
}

const EXCHANGE_DEADLINE_MS = 10_000;

const Session = z.object({ token: z.string() });
const SignUp = z.object({ mode: z.enum(['open', 'invitation', 'closed']) });
const Link = z.object({ code: z.string(), link: z.string(), expiresAtMs: z.number() });
const Invitation = Link.extend({ invitationId: z.string() });
const LinkCode = Link.omit({ link: true });
const Handover = LinkCode.extend({ url: z.url({ protocol: /^https?$/ }) });
const Key = z.object({ keyId: z.string(), key: z.string() });

/** Talks to a server over HTTP. Each call resolves to its value, or rejects with a `Refusal`. */
export class Client {
  readonly #url: URL;
  readonly #locale: string | undefined;
  readonly #characterId: string | undefined;
  #token: string | undefined;

  constructor({ url, token, characterId, locale }: ClientOptions) {
    this.#url = new URL(url);
    if (!this.#url.pathname.endsWith('/')) this.#url.pathname += '/';
    this.#token = token;
    this.#characterId = characterId;
    this.#locale = locale;
  }

  /** Keep it to stay logged in. */
  get token(): string | undefined {
    return this.#token;
  }

  /** Whether anyone may sign up, only those with an invitation, or nobody. */
  async signUpMode(): Promise<z.output<typeof SignUp>['mode']> {
    return SignUp.parse(valueOf(await this.#request('GET', 'sign-up'))).mode;
  }

  async signUp(credentials: Credentials & { readonly invitation?: string }): Promise<void> {
    this.#token = Session.parse(
      valueOf(await this.#request('POST', 'accounts', credentials)),
    ).token;
  }

  async logIn(credentials: Credentials): Promise<void> {
    this.#token = Session.parse(
      valueOf(await this.#request('POST', 'sessions', credentials)),
    ).token;
  }

  async logOut(): Promise<void> {
    valueOf(await this.#request('DELETE', 'sessions'));
    this.#token = undefined;
  }

  /** Ends every token of this account, this one too. */
  async logOutEverywhere(): Promise<void> {
    valueOf(await this.#request('POST', 'sessions/revoke'));
    this.#token = undefined;
  }

  /** For staff: ends every token of an account. */
  async revokeTokens(accountId: string, options?: RetryOptions): Promise<void> {
    valueOf(await this.#request('POST', 'sessions/revoke', { accountId }, options));
  }

  /** Ends every other token of this account. */
  async changePassword(change: { password: string; newPassword: string }): Promise<void> {
    valueOf(await this.#request('POST', 'password', change));
  }

  /** Takes the code from a reset link, and logs in. */
  async resetPassword(reset: { code: string; password: string }): Promise<void> {
    this.#token = Session.parse(
      valueOf(await this.#request('POST', 'password/reset', reset)),
    ).token;
  }

  /** For staff: a link, good once, with which the account's holder sets a new password. */
  async createResetLink(accountId: string, options?: RetryOptions): Promise<z.output<typeof Link>> {
    const made = Link.parse(
      valueOf(await this.#request('POST', 'reset-links', { accountId }, options)),
    );
    return { ...made, link: new URL(`.${made.link}`, this.#url).href };
  }

  /** For staff: a link that is good for one sign-up. */
  async createInvitation(
    note?: string,
    options?: RetryOptions,
  ): Promise<z.output<typeof Invitation>> {
    const made = Invitation.parse(
      valueOf(await this.#request('POST', 'invitations', { note }, options)),
    );
    return { ...made, link: new URL(`.${made.link}`, this.#url).href };
  }

  /** A code, good once, with which to play this account in a game engine. */
  async createLinkCode(): Promise<z.output<typeof LinkCode>> {
    return LinkCode.parse(valueOf(await this.#request('POST', 'link-codes')));
  }

  /** Another world's address, and a code that is good there once, for a minute. */
  async handOver(world: string): Promise<z.output<typeof Handover>> {
    return Handover.parse(valueOf(await this.#request('POST', 'handovers', { world })));
  }

  /** Logs in with a code from `handOver`, and ends the token that asked for it. `from` is the address of the world that gave it. */
  async takeOver(handover: { code: string; from: string }): Promise<void> {
    this.#token = Session.parse(
      valueOf(await this.#request('POST', 'handovers/redeem', handover)),
    ).token;
  }

  /** Ends every game's and outside login's way into this account. Its password stays. */
  async unlinkIdentities(): Promise<void> {
    valueOf(await this.#request('DELETE', 'identities'));
  }

  /** A game engine's side of the exchange. The token must be a key with `accounts.run-engine`. `looks` asks for `look` events. */
  engine({ looks }: { readonly looks?: boolean } = {}): Engine {
    return new Engine(async (request) => {
      const signal = AbortSignal.timeout(EXCHANGE_DEADLINE_MS);
      return EngineAnswer.parse(
        valueOf(await this.#request('POST', 'engine/sync', { ...request, looks }, { signal })),
      );
    });
  }

  /** For staff. The key is never shown again. */
  async createApiKey(scope: KeyScope, options?: RetryOptions): Promise<z.output<typeof Key>> {
    return Key.parse(valueOf(await this.#request('POST', 'keys', scope, options)));
  }

  /** A client with the same API key, which acts for this character. */
  actingFor(characterId: string): Client {
    return new Client({ url: this.#url, token: this.#token, locale: this.#locale, characterId });
  }

  /** Takes the code from the owner link. */
  async claimOwnership(code: string): Promise<void> {
    valueOf(await this.#request('POST', 'owner', { code }));
  }

  run<D extends CommandRef>(command: D, ...input: InputArgument<D>): Promise<OutputOf<D>>;
  /** A retry with the same key gets the first answer, and does nothing. */
  run<D extends CommandRef>(
    command: D,
    input: InputOf<D>,
    options: RetryOptions,
  ): Promise<OutputOf<D>>;
  async run(command: CommandRef, input?: unknown, options?: RetryOptions): Promise<unknown> {
    const path = `commands/${encodeURIComponent(nameOf(command))}`;
    return valueOf(outcomeOf(command, await this.#request('POST', path, input, options)));
  }

  async read<D extends ViewRef>(view: D, ...[input]: InputArgument<D>): Promise<OutputOf<D>> {
    return valueOf(
      outcomeOf(
        view,
        await this.#request('POST', `views/${encodeURIComponent(nameOf(view))}`, input),
      ),
    );
  }

  /** Asks a query, such as for a page of a statement. */
  async query<D extends QueryRef>(query: D, ...[input]: InputArgument<D>): Promise<OutputOf<D>> {
    return valueOf(
      outcomeOf(
        query,
        await this.#request('POST', `queries/${encodeURIComponent(nameOf(query))}`, input),
      ),
    );
  }

  /**
   * Opens a socket, for views that stay current, notices and movement. An account has one at a time.
   * It tries for 15 seconds to reach the server, and then for as long as the server asks it to wait.
   */
  connect(): Promise<Connection> {
    if (this.#token === undefined)
      return Promise.reject(new Refusal('gateway.unauthenticated', 'Log in first.'));
    if (this.#characterId !== undefined) {
      const mend = 'Use run, read and query, or open a socket that sends Applejack-Character.';
      return Promise.reject(new Error(`A standard WebSocket cannot name a character. ${mend}`));
    }
    const url = new URL('api/socket', this.#url);
    url.protocol = url.protocol.replace('http', 'ws');
    const connection = new Connection(url, this.#token, this.#locale);
    return new Promise((resolve, reject) => {
      const stop = connection.onStatus((status) => {
        stop();
        if (status.state === 'closed') reject(status.reason);
        else resolve(connection);
      });
    });
  }

  async #request(
    method: string,
    path: string,
    body?: unknown,
    { idempotencyKey, signal }: Partial<RetryOptions> & { signal?: AbortSignal } = {},
  ): Promise<Answer> {
    const headers = new Headers({ 'content-type': 'application/json' });
    if (this.#token !== undefined) headers.set('authorization', `Bearer ${this.#token}`);
    if (this.#characterId !== undefined) headers.set('applejack-character', this.#characterId);
    if (this.#locale !== undefined) headers.set('accept-language', this.#locale);
    if (idempotencyKey !== undefined) headers.set('idempotency-key', idempotencyKey);
    const url = new URL(`api/${path}`, this.#url);
    const text = method === 'GET' ? undefined : JSON.stringify(body ?? {});
    const response = await fetch(url, { method, headers, body: text, signal });
    const answer = Answer.safeParse(await response.json().catch(() => undefined)).data;
    if (!answer)
      throw new Error(`${url.href} gave status ${response.status}, and no Applejack answer.`);
    return answer;
  }
}
