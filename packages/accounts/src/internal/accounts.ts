import { EventBus, Refusal, Store, defineTable, type ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import {
  AccountAdmitted,
  GrantingRole,
  Name,
  RevokingRole,
  RoleGranted,
  RoleRevoked,
} from '../contract.ts';
import type { Account, Accounts } from '../services.ts';
import { AlwaysPlayer, InvalidName, UnknownAccount, UnknownRole } from './messages.ts';
import { knownRoles } from './roles.ts';
import type { Settings } from './settings.ts';

const AccountRows = defineTable({
  name: 'accounts.accounts',
  row: z.object({ id: z.string(), name: z.string(), roles: z.array(z.string()) }),
  indexes: { owners: ({ roles }) => (roles.includes('owner') ? 'owner' : null) },
});

export function parseName(name: string): string {
  const { data } = Name.safeParse(name);
  if (data === undefined) throw new Refusal(InvalidName());
  return data;
}

export function createAccounts(services: ServiceResolver, settings: Settings): Accounts {
  const store = services.getRequiredService(Store);
  const events = services.getRequiredService(EventBus);
  const rows = store.open(AccountRows);
  const roles = knownRoles(settings);

  function requireAccount(accountId: string): Account {
    const account = rows.get(accountId);
    if (!account) throw new Refusal(UnknownAccount());
    return account;
  }

  function requireRole(role: string): void {
    if (!roles.includes(role)) throw new Refusal(UnknownRole({ role, roles: roles.join(', ') }));
  }

  return {
    get: (accountId) => rows.get(accountId),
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
