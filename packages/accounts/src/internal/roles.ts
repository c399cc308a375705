import { Refusal, type Actor, type ProposalOptions } from '@applejack/core';
import {
  BanAccounts,
  DefiningRole,
  DeletingRole,
  KickAccounts,
  MuteAccounts,
  RoleDefined,
  RoleDeleted,
} from '../contract.ts';
import { RoleDefinition } from '../contracts/fields.ts';
import type { Role, Roles } from '../services.ts';
import type { Deps } from './deps.ts';
import { FixedRank, FixedRole, Outranked, TooMany, UnknownRole } from './messages.ts';
import { AccountRows, KeyRows, RoleRows } from './tables.ts';

const ADMIN_RANK = 200;
export const OWNER_RANK = 300;
const TRUSTED_RANK = 1000;
const MAX_DEFINED = 100;

/** The built-in roles and their ranks. Each has all that those before it have. */
export const LADDER = new Map([
  ['player', 0],
  ['moderator', 100],
  ['admin', ADMIN_RANK],
  ['owner', OWNER_RANK],
]);

export const isTrusted = ({ kind }: Actor): boolean => kind === 'admin-token' || kind === 'system';

export const asPlayer = (accountId: string): Actor => ({
  kind: 'player',
  id: accountId,
  accountId,
});

/** Marks a proposal as one that lets this account in. */
export const asEntrant = (accountId: string): ProposalOptions => ({ entrant: asPlayer(accountId) });

/** For what does the account no harm, and so may be done to an equal. */
export function requireNotOutranked(roles: Roles, actor: Actor, accountId: string): void {
  if (roles.rankOf(asPlayer(accountId)) > roles.rankOf(actor)) throw new Refusal(Outranked());
}

export function createRoles(deps: Deps): Roles {
  const { events, permissions: grants, settings, store } = deps;
  const accounts = store.open(AccountRows);
  const keys = store.open(KeyRows);
  const rows = store.open(RoleRows);
  const listed = new Map(Object.entries(settings.roles));
  const isFixed = (name: string): boolean => LADDER.has(name) || listed.has(name);

  function get(name: string): Role | undefined {
    const row = rows.get(name);
    if (!row && !isFixed(name)) return undefined;
    const permissions = [...(listed.get(name) ?? []), ...(row?.permissions ?? [])];
    return { name, rank: LADDER.get(name) ?? row?.rank ?? 0, permissions };
  }

  function list(): Role[] {
    const names = new Set([...LADDER.keys(), ...listed.keys(), ...rows.all().map(({ id }) => id)]);
    return [...names].flatMap((name) => get(name) ?? []).sort((a, b) => a.rank - b.rank);
  }

  function rankOf(actor: Actor): number {
    if (isTrusted(actor)) return TRUSTED_RANK;
    const accountId = actor.kind === 'api-key' ? keys.get(actor.id)?.makerId : actor.accountId;
    if (accountId === null) return ADMIN_RANK;
    const held = accountId === undefined ? [] : (accounts.get(accountId)?.roles ?? []);
    return Math.max(0, ...held.map((name) => get(name)?.rank ?? 0));
  }

  return {
    get,
    list,
    rankOf,

    hasRankOver(actor, accountId): boolean {
      if (actor.kind === 'player' && actor.id === accountId) return true;
      const target = asPlayer(accountId);
      const rank = rankOf(target);
      if (rankOf(actor) > rank) return true;
      // A role from the settings has rank 0, and must still be able to moderate plain players.
      const powers = [KickAccounts, MuteAccounts, BanAccounts];
      return rank === 0 && !powers.some((each) => grants.has(target, each));
    },

    requireRankOver(actor, accountId): void {
      if (!deps.roles.hasRankOver(actor, accountId)) throw new Refusal(Outranked());
    },

    define(wanted): void {
      if (wanted.name === 'owner') throw new Refusal(FixedRole({ role: 'owner' }));
      const role = RoleDefinition.parse({
        ...wanted,
        permissions: [...new Set(wanted.permissions)],
      });
      const { name, rank, permissions } = role;
      const fixed = LADDER.get(name) ?? rank;
      if (fixed !== rank) throw new Refusal(FixedRank({ role: name, rank: fixed }));
      if (!rows.get(name) && rows.size() >= MAX_DEFINED) {
        throw new Refusal(TooMany({ max: MAX_DEFINED }));
      }
      store.transact('accounts.define-role', () => {
        events.propose(DefiningRole, role);
        rows.put({ id: name, rank, permissions });
        events.publish(RoleDefined, role);
      });
    },

    delete(name): void {
      if (!rows.get(name)) {
        const roles = list().map((role) => role.name);
        throw new Refusal(
          isFixed(name)
            ? FixedRole({ role: name })
            : UnknownRole({ role: name, roles: roles.join(', ') }),
        );
      }
      store.transact('accounts.delete-role', () => {
        events.propose(DeletingRole, { name });
        // Otherwise a later role of the same name would go to its old holders.
        for (const { id, roles } of isFixed(name) ? [] : accounts.find('staff', 'staff')) {
          if (roles.includes(name)) deps.accounts.revokeRole(id, name);
        }
        rows.delete(name);
        events.publish(RoleDeleted, { name });
      });
    },
  };
}
