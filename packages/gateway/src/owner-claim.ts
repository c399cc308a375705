import { randomBytes } from 'node:crypto';
import { Accounts } from '@applejack/accounts';
import { Refusal, defineApiRoute, type ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import { GatewayMessages } from './messages.ts';
import { isSecret } from './secret.ts';

/** The one-time code that makes a player the owner. Each start makes a new one, until there is an owner. */
export class OwnerClaim {
  readonly #accounts: Accounts;
  #code: string | undefined;

  readonly route = defineApiRoute({
    name: 'login.claim',
    description: "Become the owner, with the owner link's code",
    method: 'POST',
    path: '/api/owner',
    input: z.object({ code: z.string() }),
    handle: ({ input, requirePlayer }) => this.#redeem(requirePlayer().accountId, input.code),
  });

  constructor(services: ServiceResolver) {
    this.#accounts = services.getRequiredService(Accounts);
    if (!this.#accounts.hasOwner()) this.#code = randomBytes(24).toString('base64url');
  }

  /** The code is in the fragment, which browsers send to no server or log. */
  link(url: string): string | undefined {
    return this.#code && `${url}/#owner=${this.#code}`;
  }

  readonly accepts = (code: string): boolean =>
    isSecret(code, this.#code) && !this.#accounts.hasOwner();

  #redeem(accountId: string, code: string): void {
    if (!this.accepts(code)) throw new Refusal(GatewayMessages.wrongOwnerCode());
    this.#accounts.grantRole(accountId, 'owner');
    this.#code = undefined;
  }
}
