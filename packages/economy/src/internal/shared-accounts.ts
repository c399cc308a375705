import { Refusal } from '@applejack/core';
import {
  AccountRoleChanged,
  ChangingAccountRole,
  MINT,
  bankAccount,
  type AccountRole,
} from '../contract.ts';
import { AccountName } from '../contracts/fields.ts';
import type { Bank } from '../services.ts';
import type { Deps } from './deps.ts';
import { MONEY, type Ledger } from './ledger.ts';
import {
  Frozen,
  Inherited,
  InvalidName,
  NotShared,
  OwnerStays,
  TooManyAccounts,
  TooManyMembers,
  TooManyMemberships,
} from './messages.ts';
import { rankOf } from './roles.ts';
import { Members, SharedAccounts, memberKey } from './tables.ts';

type Sharing = Pick<Bank, 'openShared' | 'setRole' | 'closeShared'> & {
  readonly leaveAll: (characterId: string) => void;
};

/** Keeps the accounts that players open, each with exactly one owner. */
export function createSharedAccounts(deps: Deps, ledger: Ledger): Sharing {
  const { characters, economy, events, notices, random, store } = deps;
  const { maxOwnedAccounts, maxMembers, maxMemberships } = deps.settings;
  const accounts = store.open(SharedAccounts);
  const members = store.open(Members);

  function ownerOf(account: string): string {
    const owner = members.find('account', account).find(({ role }) => role === 'owner');
    if (!owner) throw new Refusal(NotShared());
    return owner.characterId;
  }

  function write(account: string, characterId: string, role: AccountRole | null): void {
    const id = memberKey(account, characterId);
    if (role === null) members.delete(id);
    else members.put({ id, account, characterId, role });
    events.publish(AccountRoleChanged, { account, characterId, role });
  }

  function vet(account: string, characterId: string, role: AccountRole | null): void {
    characters.require(characterId);
    const held = members.find('character', characterId);
    if (role === 'owner' && held.filter((each) => each.role === role).length >= maxOwnedAccounts) {
      throw new Refusal(TooManyAccounts({ max: maxOwnedAccounts }));
    }
    if (!members.get(memberKey(account, characterId))) {
      if (held.length >= maxMemberships)
        throw new Refusal(TooManyMemberships({ max: maxMemberships }));
      if (members.count('account', account) >= maxMembers) {
        throw new Refusal(TooManyMembers({ max: maxMembers }));
      }
    }
    events.propose(ChangingAccountRole, { account, characterId, role });
  }

  function close(account: string, reason: string): void {
    ledger.close(account, reason);
    for (const { characterId } of members.find('account', account))
      write(account, characterId, null);
    accounts.delete(account);
  }

  function leaveAll(characterId: string): void {
    for (const { account, role } of members.find('character', characterId)) {
      write(account, characterId, null);
      if (role !== 'owner') continue;
      const [heir] = members
        .find('account', account)
        .sort((a, b) => rankOf(b.role) - rankOf(a.role));
      if (heir) {
        write(account, heir.characterId, 'owner');
        const text = Inherited({ account: accounts.get(account)?.name ?? '' });
        notices.toast({ characterId: heir.characterId }, text);
      } else close(account, 'economy.character-deleted');
    }
  }
  return {
    leaveAll,
    openShared(ownerId, wanted): string {
      const { data: name } = AccountName.safeParse(wanted);
      if (name === undefined) throw new Refusal(InvalidName());
      const account = `shared:${random.id()}`;
      vet(account, ownerId, 'owner');
      store.transact('economy.open-account', () => {
        ledger.open(account);
        accounts.put({ id: account, name });
        write(account, ownerId, 'owner');
      });
      return account;
    },
    setRole(account, characterId, role): void {
      const ownerId = ownerOf(account);
      if ((members.get(memberKey(account, characterId))?.role ?? null) === role) return;
      if (characterId === ownerId) throw new Refusal(OwnerStays());
      vet(account, characterId, role);
      store.transact('economy.set-role', () => {
        if (role === 'owner') write(account, ownerId, 'manager');
        write(account, characterId, role);
      });
    },
    closeShared(account): void {
      const ownerId = ownerOf(account);
      if (economy.isFrozen(account)) throw new Refusal(Frozen());
      const reason = 'economy.close-account';
      store.transact(reason, () => {
        for (const { characterId, amount } of deps.sharing.withheldFrom(ownerId, account, MONEY))
          economy.transfer(account, characterId ? bankAccount(characterId) : MINT, amount, reason);
        const balance = ledger.balanceOf(account);
        if (balance) economy.transfer(account, bankAccount(ownerId), balance, reason);
        close(account, reason);
      });
    },
  };
}
