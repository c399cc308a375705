import { Refusal } from '@applejack/core';
import { IdentityLinked, LoggingIn, OutsideIdentity, SigningUp, nameKey } from '../contract.ts';
import type { Identity, StoredAccount } from '../ports.ts';
import { parseName } from './accounts.ts';
import type { Deps } from './deps.ts';
import type { Door } from './invitations.ts';
import { IdentityTaken, NameTaken } from './messages.ts';
import { asEntrant } from './roles.ts';
import type { OpenVault } from './vault.ts';

export function outside({ provider, subject }: Identity): Identity {
  const { data, error } = OutsideIdentity.safeParse({ provider, subject });
  if (!data) throw new RangeError(error.issues[0]?.message);
  return data;
}

/** The steps that every way of logging in shares. */
export interface Entry {
  /** Both vetoes come before anything is stored, so a refused newcomer leaves no account. */
  proposeAccount(name: string, provider: string): StoredAccount & { nameKey: string };
  /** Throws unless an account that exists may come in. */
  proposeReturn(account: StoredAccount, provider: string): void;
  /** Makes an account for an outside identity, with the first of the names that is free. */
  createFor(
    identity: Identity,
    names: readonly string[],
    invitation: string | undefined,
  ): Promise<StoredAccount>;
  link(accountId: string, identity: Identity, fromAccountId?: string): Promise<void>;
}

export function createEntry(deps: Deps, vault: OpenVault, door: Door): Entry {
  const { events, moderation, random, store } = deps;

  const proposeAccount: Entry['proposeAccount'] = (wanted, provider) => {
    const account = { accountId: random.id(), name: parseName(wanted) };
    events.propose(SigningUp, { ...account, provider }, asEntrant(account.accountId));
    events.propose(LoggingIn, { ...account, provider }, asEntrant(account.accountId));
    return { ...account, nameKey: nameKey(account.name) };
  };

  return {
    proposeAccount,

    proposeReturn({ accountId, name }, provider): void {
      moderation.requireNotBanned(accountId);
      events.propose(LoggingIn, { accountId, name, provider }, asEntrant(accountId));
    },

    createFor: (identity, names, invitation) =>
      door.pass(invitation, async () => {
        const { credentials } = vault();
        for (const name of names) {
          const account = proposeAccount(name, identity.provider);
          const stored = { ...identity, passwordHash: null };
          if ((await credentials.createAccount(account, stored)) === 'created') return account;
          // The same person's other request may have got there first.
          const winner = await credentials.findIdentity(identity);
          if (!winner) continue;
          moderation.requireNotBanned(winner.accountId);
          return winner;
        }
        throw new Refusal(NameTaken({ name: parseName(names[0] ?? '') }));
      }),

    async link(accountId, identity, fromAccountId): Promise<void> {
      const { credentials } = vault();
      if (await credentials.linkIdentity(accountId, identity, fromAccountId)) {
        store.transact('accounts.link', () => {
          events.publish(IdentityLinked, { accountId, provider: identity.provider });
        });
      } else if ((await credentials.findIdentity(identity))?.accountId !== accountId) {
        throw new Refusal(IdentityTaken());
      }
    },
  };
}
