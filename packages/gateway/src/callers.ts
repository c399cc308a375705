import type { IncomingHttpHeaders } from 'node:http';
import { ApiKeys, Logins } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import { Messages, Refusal, defineMessage, type Actor, type Outcome } from '@applejack/core';
import { CoreMessages, type Kernel } from '@applejack/core/host';
import { GatewayMessages } from './messages.ts';
import { isSecret } from './secret.ts';

/** Names the character that an API key acts for. */
export const CHARACTER_HEADER = 'applejack-character';

const NeedsKey = defineMessage(
  'gateway.needs-key',
  'Only an API key can name a character with the Applejack-Character header.',
);

/** This refusal tells nothing of the world, so it does not wait for a disk that is away. */
const isOutage = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'core.unavailable';

/** What a caller shows: a token or a key and, with a key, perhaps a character. */
export interface Bearer {
  readonly token: string;
  readonly characterId?: string;
}

export function bearerToken(headers: IncomingHttpHeaders): Bearer | undefined {
  const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1];
  const characterId = headers[CHARACTER_HEADER]?.toString();
  return token === undefined ? undefined : { token, characterId };
}

/** The language that the caller lists first. */
export function preferredLocale(headers: IncomingHttpHeaders): string | undefined {
  return /^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}/i.exec(headers['accept-language'] ?? '')?.[0];
}

/** Finds out who is calling, and words what they are told. */
export class Callers {
  readonly #kernel: Kernel;
  readonly #characters: Characters;
  readonly #keys: ApiKeys;
  readonly #logins: Logins;
  readonly #messages: Messages;
  readonly #adminToken: string | undefined;

  constructor(kernel: Kernel, adminToken: string | undefined) {
    this.#kernel = kernel;
    this.#characters = kernel.services.getRequiredService(Characters);
    this.#keys = kernel.services.getRequiredService(ApiKeys);
    this.#logins = kernel.services.getRequiredService(Logins);
    this.#messages = kernel.services.getRequiredService(Messages);
    this.#adminToken = adminToken;
  }

  /** Throws a `Refusal` unless the token is good. */
  async identify(bearer: Bearer | undefined, locale: string | undefined): Promise<Actor> {
    const actor = await this.recognise(bearer, locale);
    if (!actor) throw new Refusal(GatewayMessages.unauthenticated());
    return actor;
  }

  /** Gives `undefined` for a stranger. It refuses one who is known but not welcome, as when banned. */
  async recognise(
    bearer: Bearer | undefined,
    locale: string | undefined,
  ): Promise<Actor | undefined> {
    try {
      const actor = bearer && (await this.#actorOf(bearer));
      return actor && { ...actor, locale };
    } catch (error) {
      if (isOutage(error)) throw error;
      if (!(await this.#kernel.durable())) throw new Refusal(CoreMessages.unavailable());
      throw error;
    }
  }

  async #actorOf({ token, characterId }: Bearer): Promise<Actor | undefined> {
    const key = await this.#keys.authenticate(token);
    if (!key) {
      const holder = await this.#holderOf(token);
      if (holder && characterId !== undefined) throw new Refusal(NeedsKey());
      return holder;
    }
    if (characterId === undefined) return { kind: 'api-key', id: key.id };
    const character = this.#characters.require(characterId);
    this.#keys.requireMayActFor(key.id, character);
    return { kind: 'api-key', id: key.id, accountId: character.accountId, characterId };
  }

  async #holderOf(token: string): Promise<Actor | undefined> {
    if (isSecret(token, this.#adminToken)) return { kind: 'admin-token', id: 'admin' };
    const login = await this.#logins.authenticate(token);
    return login && { kind: 'player', id: login.accountId, accountId: login.accountId };
  }

  /** The answer for something that was thrown. Anything but a refusal is logged as a bug. */
  failure(
    thrown: unknown,
    what: string,
    locale: string | undefined,
  ): Outcome<never> & { ok: false } {
    const refusal =
      thrown instanceof Refusal
        ? thrown
        : new Refusal(CoreMessages.internal({ incident: this.#kernel.reportFault(what, thrown) }));
    return {
      ok: false,
      code: refusal.code,
      message: this.#messages.format(refusal.phrase, locale),
    };
  }

  /** Runs work that does not go through a command, and holds its end back until that is on disk. */
  async durably<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
    const [ending] = await Promise.allSettled([this.#kernel.outsideReload(async () => work())]);
    if (ending.status === 'rejected' && isOutage(ending.reason)) throw ending.reason;
    if (!(await this.#kernel.durable())) throw new Refusal(CoreMessages.unavailable());
    if (ending.status === 'rejected') throw ending.reason;
    return { ok: true, value: ending.value };
  }
}
