import { Refusal } from '@applejack/core';
import { IdentityLinked, LoggingIn, Name, SigningUp, nameKey } from '../contract.ts';
import { OutsideIdentity } from '../contracts/fields.ts';
import type { CredentialStore, Identity, StoredAccount } from '../ports.ts';
import type { Origin } from '../services.ts';
import { parseName } from './accounts.ts';
import type { Addresses } from './addresses.ts';
import type { Deps } from './deps.ts';
import type { Door } from './invitations.ts';
import { hasLookAlike, lookAlikeKeys } from './look-alikes.ts';
import { IdentityTaken, NameLooksTaken, NameTaken } from './messages.ts';
import { asEntrant } from './roles.ts';
import { AccountRows } from './tables.ts';
import type { OpenVault } from './vault.ts';

const MAX_STEM_LENGTH = 50;

type NewAccount = Parameters<CredentialStore['createAccount']>[0];

export function outside({ provider, subject }: Identity): Identity {
  const { data, error } = OutsideIdentity.safeParse({ provider, subject });
  if (!data) throw new RangeError(error.issues[0]?.message);
  return data;
}

/** The steps that every way of logging in shares. */
export interface Entry {
  /** Both vetoes come before anything is stored, so a refused newcomer leaves no account. */
  proposeAccount(name: string, provider: string): NewAccount;
  /** Stores an account, and says whether its name and identity were free in every world. */
  store(account: NewAccount, identity: Identity, passwordHash: string | null): Promise<boolean>;
  /** An outside name follows other rules, and is not unique here. This gives some to try in its place. */
  namesLike(wanted: string): string[];
  /** Throws unless an account that exists may come in. */
  proposeReturn(account: StoredAccount, provider: string): void;
  /** Makes an account for an outside identity, with the first of the names that is free. */
  createFor(
    identity: Identity,
    names: readonly string[],
    invitation: string | undefined,
    from: Origin,
  ): Promise<StoredAccount>;
  link(accountId: string, identity: Identity, fromAccountId?: string): Promise<void>;
}

export function createEntry(deps: Deps, vault: OpenVault, door: Door, addresses: Addresses): Entry {
  const { accounts, events, moderation, random, store } = deps;
  const rows = store.open(AccountRows);
  let indexing: Promise<void> | undefined;

  const proposeAccount: Entry['proposeAccount'] = (wanted, provider) => {
    const name = parseName(wanted);
    const account = { accountId: random.id(), name };
    events.propose(SigningUp, { ...account, provider }, asEntrant(account.accountId));
    events.propose(LoggingIn, { ...account, provider }, asEntrant(account.accountId));
    if (accounts.named(name)) throw new Refusal(NameTaken({ name }));
    if (hasLookAlike(rows, name)) throw new Refusal(NameTaken.key, NameLooksTaken({ name }));
    return { ...account, nameKey: nameKey(name), lookAlikeKeys: lookAlikeKeys(name) };
  };

  const storeAccount: Entry['store'] = async (account, identity, passwordHash) => {
    const { credentials } = vault();
    await (indexing ??= credentials.indexNames?.(lookAlikeKeys).catch((error: unknown) => {
      indexing = undefined;
      throw error;
    }));
    return (await credentials.createAccount(account, { ...identity, passwordHash })) === 'created';
  };

  return {
    proposeAccount,
    store: storeAccount,

    namesLike(wanted): string[] {
      const kept = wanted.normalize().replace(/[^\p{L}\p{N}\p{M}'._-]+/gu, ' ');
      const stem = Name.safeParse(kept.trim().slice(0, MAX_STEM_LENGTH)).data ?? 'Player';
      const numbered = [99, 9_999, 999_999_999].map((most) => `${stem} ${random.int(2, most)}`);
      return [stem, ...numbered];
    },

    proposeReturn({ accountId, name }, provider): void {
      moderation.requireNotBanned(accountId);
      events.propose(LoggingIn, { accountId, name, provider }, asEntrant(accountId));
    },

    createFor: (identity, names, invitation, from) =>
      door.pass(invitation, async (_confirm, isInvited) => {
        const { attempts, credentials } = vault();
        if (!isInvited) await addresses.requireNotBanned(from);
        let isCounted = false;
        for (const name of names) {
          if (!hasLookAlike(rows, name)) {
            const account = proposeAccount(name, identity.provider);
            if (!isCounted) attempts.countSignUp({ from, provider: identity.provider, isInvited });
            isCounted = true;
            if (await storeAccount(account, identity, null)) return account;
          }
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
