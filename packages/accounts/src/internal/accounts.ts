import { Refusal } from '@applejack/core';
import {
  AccountAdmitted,
  GrantingRole,
  Name,
  RevokingRole,
  RoleGranted,
  RoleRevoked,
  nameKey,
} from '../contract.ts';
import type { Account, Accounts } from '../services.ts';
import type { Deps } from './deps.ts';
import { AlwaysPlayer, InvalidName, UnknownAccount, UnknownRole } from './messages.ts';
import { AccountRows } from './tables.ts';

export function parseName(name: string): string {
  const { data } = Name.safeParse(name);
  if (data === undefined) throw new Refusal(InvalidName());
  return data;
}

export function createAccounts({ events, roles, store }: Deps): Accounts {
  const rows = store.open(AccountRows);

  function requireAccount(accountId: string): Account {
    const account = rows.get(accountId);
    if (!account) throw new Refusal(UnknownAccount());
    return account;
  }

  function requireRole(role: string): void {
    if (roles.get(role)) return;
    const names = roles.list().map(({ name }) => name);
    throw new Refusal(UnknownRole({ role, roles: names.join(', ') }));
  }

  return {
    get: (accountId) => rows.get(accountId),
    named: (name) => rows.findOne('name', nameKey(name)),
    hasOwner: () => rows.count('owners', 'owner') > 0,

    admit({ accountId, name }): void {
      if (rows.get(accountId)) return;
      store.transact('accounts.admit', () => {
        const account = rows.put({ id: accountId, name: parseName(name), roles: ['player'] });
        events.publish(AccountAdmitted, { accountId, name: account.name });
      });
    },

    grantRole(accountId, role): void {
      const account = requireAccount(accountId);
      requireRole(role);
      if (account.roles.includes(role)) return;
      store.transact('accounts.grant-role', () => {
        events.propose(GrantingRole, { accountId, role });
        rows.put({ ...account, roles: [...account.roles, role] });
        events.publish(RoleGranted, { accountId, role });
      });
    },

    revokeRole(accountId, role): void {
      const account = requireAccount(accountId);
      if (role === 'player') throw new Refusal(AlwaysPlayer());
      // A role that has left the settings can still be taken from those who have it.
      if (!account.roles.includes(role)) {
        requireRole(role);
        return;
      }
      store.transact('accounts.revoke-role', () => {
        events.propose(RevokingRole, { accountId, role });
        rows.put({ ...account, roles: account.roles.filter((held) => held !== role) });
        events.publish(RoleRevoked, { accountId, role });
      });
    },
  };
}
