import type { IncomingHttpHeaders } from 'node:http';
import { ApiKeys, Logins } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import { Messages, Refusal, type Actor, type Outcome, type Resolved } from '@applejack/core';
import { CoreMessages, type Kernel } from '@applejack/core/host';
import Negotiator from 'negotiator';
import { GatewayMessages } from './messages.ts';
import { isSecret } from './secret.ts';

/** Names the character that an API key acts for. */
export const CHARACTER_HEADER = 'applejack-character';

/** This refusal reveals no state, so it need not wait for storage that is down. */
const isOutage = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'core.unavailable';

/** A caller's credentials: a token or a key and, with a key, perhaps a character. */
export interface Bearer {
  readonly token: string;
  readonly characterId?: string;
}

export function bearerToken(headers: IncomingHttpHeaders): Bearer | undefined {
  const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1];
  const characterId = headers[CHARACTER_HEADER]?.toString();
  return token === undefined ? undefined : { token, characterId };
}

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}/i;
const MAX_LANGUAGES = 16;

/** The languages of an `Accept-Language` header, most wanted first. */
function wantedLanguages(headers: IncomingHttpHeaders): string[] {
  return new Negotiator({ headers })
    .languages()
    .slice(0, MAX_LANGUAGES)
    .flatMap((language) => LANGUAGE_TAG.exec(language)?.[0] ?? []);
}

const Deps = { characters: Characters, keys: ApiKeys, logins: Logins, messages: Messages };

/** Authenticates callers, and turns errors into answers in their language. */
export class Callers {
  readonly #kernel: Kernel;
  readonly #deps: Resolved<typeof Deps>;
  readonly #adminToken: string | undefined;

  constructor(kernel: Kernel, adminToken: string | undefined) {
    this.#kernel = kernel;
    this.#deps = kernel.services.resolve(Deps);
    this.#adminToken = adminToken;
  }

  /** The language to answer a request in. */
  localeOf(headers: IncomingHttpHeaders): string | undefined {
    return this.#deps.messages.chooseLocale(wantedLanguages(headers));
  }

  /** Throws a `Refusal` unless the token is valid. */
  async identify(headers: IncomingHttpHeaders, bearer = bearerToken(headers)): Promise<Actor> {
    const actor = await this.tryIdentify(headers, bearer);
    if (!actor) throw new Refusal(GatewayMessages.unauthenticated());
    return actor;
  }

  /** Returns `undefined` for a missing or unknown token. It still refuses a banned account. */
  async tryIdentify(
    headers: IncomingHttpHeaders,
    bearer = bearerToken(headers),
  ): Promise<Actor | undefined> {
    try {
      const actor = bearer && (await this.#actorOf(bearer));
      return actor && this.withLocale(actor, headers);
    } catch (error) {
      if (isOutage(error)) throw error;
      if (!(await this.#kernel.durable())) throw new Refusal(CoreMessages.unavailable());
      throw error;
    }
  }

  /** The locale is chosen at each use, since a socket's actor outlives a reload of the translations. */
  withLocale(actor: Actor, headers: IncomingHttpHeaders): Actor {
    const wanted = wantedLanguages(headers);
    if (!wanted.length) return actor;
    const { messages } = this.#deps;
    return {
      ...actor,
      get locale(): string | undefined {
        return messages.chooseLocale(wanted);
      },
    };
  }

  async #actorOf({ token, characterId }: Bearer): Promise<Actor | undefined> {
    const key = await this.#deps.keys.authenticate(token);
    if (!key) {
      const holder = await this.#holderOf(token);
      if (holder && characterId !== undefined) throw new Refusal(GatewayMessages.needsKey());
      return holder;
    }
    if (characterId === undefined) return { kind: 'api-key', id: key.id };
    const character = this.#deps.characters.require(characterId);
    this.#deps.keys.requireMayActFor(key.id, character);
    return { kind: 'api-key', id: key.id, accountId: character.accountId, characterId };
  }

  async #holderOf(token: string): Promise<Actor | undefined> {
    if (isSecret(token, this.#adminToken)) return { kind: 'admin-token', id: 'admin' };
    const login = await this.#deps.logins.authenticate(token);
    return login && { kind: 'player', id: login.accountId, accountId: login.accountId };
  }

  /** The answer for something that was thrown. Anything but a refusal is logged as a bug. */
  failure(
    thrown: unknown,
    what: string,
    headers: IncomingHttpHeaders,
  ): Outcome<never> & { ok: false } {
    const refusal =
      thrown instanceof Refusal
        ? thrown
        : new Refusal(CoreMessages.internal({ incident: this.#kernel.reportFault(what, thrown) }));
    return {
      ok: false,
      code: refusal.code,
      message: this.#deps.messages.format(refusal.phrase, this.localeOf(headers)),
    };
  }

  /** Runs work that does not go through a command, and settles only once its changes are on disk. */
  async durably<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    const [result] = await Promise.allSettled([this.#kernel.outsideReload(async () => work())]);
    if (result.status === 'rejected' && isOutage(result.reason)) throw result.reason;
    if (!(await this.#kernel.durable())) throw new Refusal(CoreMessages.unavailable());
    if (result.status === 'rejected') throw result.reason;
    return { ok: true, value: result.value };
  }
}
