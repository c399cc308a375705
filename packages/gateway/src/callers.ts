import type { IncomingHttpHeaders } from 'node:http';
import { Logins } from '@applejack/accounts';
import { Messages, Refusal, type Actor, type Outcome } from '@applejack/core';
import { CoreMessages, type Kernel } from '@applejack/core/host';
import { GatewayMessages } from './messages.ts';
import { isSecret } from './secret.ts';

export function bearerToken({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(authorization ?? '')?.[1];
}

/** The language that the caller lists first. */
export function preferredLocale(headers: IncomingHttpHeaders): string | undefined {
  return /^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}/i.exec(headers['accept-language'] ?? '')?.[0];
}

/** Finds out who is calling, and words what they are told. */
export class Callers {
  readonly #kernel: Kernel;
  readonly #logins: Logins;
  readonly #messages: Messages;
  readonly #adminToken: string | undefined;

  constructor(kernel: Kernel, adminToken: string | undefined) {
    this.#kernel = kernel;
    this.#logins = kernel.services.getRequiredService(Logins);
    this.#messages = kernel.services.getRequiredService(Messages);
    this.#adminToken = adminToken;
  }

  /** Throws a `Refusal` unless the token is good. */
  async identify(token: string | undefined, locale: string | undefined): Promise<Actor> {
    const actor = await this.recognise(token, locale);
    if (!actor) throw new Refusal(GatewayMessages.unauthenticated());
    return actor;
  }

  async recognise(
    token: string | undefined,
    locale: string | undefined,
  ): Promise<Actor | undefined> {
    if (token === undefined) return undefined;
    if (isSecret(token, this.#adminToken)) return { kind: 'admin-token', id: 'admin', locale };
    const accountId = (await this.#logins.authenticate(token))?.accountId;
    return accountId === undefined
      ? undefined
      : { kind: 'player', id: accountId, accountId, locale };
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
    const [ending] = await Promise.allSettled([Promise.resolve().then(work)]);
    if (!(await this.#kernel.durable())) throw new Refusal(CoreMessages.unavailable());
    if (ending.status === 'rejected') throw ending.reason;
    return { ok: true, value: ending.value };
  }
}
