import { Refusal } from '@applejack/core';
import { Answer } from '@applejack/protocol';
import { z } from 'zod';
import { Connection } from './connection.ts';
import {
  nameOf,
  outcomeOf,
  valueOf,
  type CommandRef,
  type InputArgument,
  type InputOf,
  type OutputOf,
  type ViewRef,
} from './typed.ts';

export interface ClientOptions {
  /** The URL that the server printed. */
  readonly url: string | URL;
  /** From an earlier login, or the admin token. */
  readonly token?: string;
  /** The language to get messages in. */
  readonly locale?: string;
}

export interface Credentials {
  readonly name: string;
  readonly password: string;
}

const Session = z.object({ token: z.string() });

/** Talks to a server over HTTP. Each call resolves to its value, or rejects with a `Refusal`. */
export class Client {
  readonly #url: URL;
  readonly #locale: string | undefined;
  #token: string | undefined;

  constructor({ url, token, locale }: ClientOptions) {
    this.#url = new URL(url);
    if (!this.#url.pathname.endsWith('/')) this.#url.pathname += '/';
    this.#token = token;
    this.#locale = locale;
  }

  /** Keep it to stay logged in. */
  get token(): string | undefined {
    return this.#token;
  }

  async signUp(credentials: Credentials): Promise<void> {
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

  /** Takes the code from the owner link. */
  async claimOwnership(code: string): Promise<void> {
    valueOf(await this.#request('POST', 'owner', { code }));
  }

  run<D extends CommandRef>(command: D, ...input: InputArgument<D>): Promise<OutputOf<D>>;
  /** A retry with the same key gets the first answer, and does nothing. */
  run<D extends CommandRef>(
    command: D,
    input: InputOf<D>,
    options: { readonly idempotencyKey: string },
  ): Promise<OutputOf<D>>;
  async run(
    command: CommandRef,
    input?: unknown,
    options?: { readonly idempotencyKey: string },
  ): Promise<unknown> {
    const path = `commands/${encodeURIComponent(nameOf(command))}`;
    return valueOf(
      outcomeOf(command, await this.#request('POST', path, input, options?.idempotencyKey)),
    );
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
  async query<D extends ViewRef>(query: D, ...[input]: InputArgument<D>): Promise<OutputOf<D>> {
    return valueOf(
      outcomeOf(
        query,
        await this.#request('POST', `queries/${encodeURIComponent(nameOf(query))}`, input),
      ),
    );
  }

  /** Opens a socket, for views that stay current, notices and movement. An account has one at a time. */
  connect(): Promise<Connection> {
    if (this.#token === undefined)
      return Promise.reject(new Refusal('gateway.unauthenticated', 'Log in first.'));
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
    idempotencyKey?: string,
  ): Promise<Answer> {
    const headers = new Headers({ 'content-type': 'application/json' });
    if (this.#token !== undefined) headers.set('authorization', `Bearer ${this.#token}`);
    if (this.#locale !== undefined) headers.set('accept-language', this.#locale);
    if (idempotencyKey !== undefined) headers.set('idempotency-key', idempotencyKey);
    const url = new URL(`api/${path}`, this.#url);
    const response = await fetch(url, { method, headers, body: JSON.stringify(body ?? {}) });
    const answer = Answer.safeParse(await response.json().catch(() => undefined)).data;
    if (!answer)
      throw new Error(`${url.href} gave status ${response.status}, and no Applejack answer.`);
    return answer;
  }
}
