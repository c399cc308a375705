import {
  Log,
  Permissions,
  suggest,
  type Actor,
  type Permission,
  type ServiceResolver,
} from '@applejack/core';
import type { Accounts } from '../services.ts';
import type { Settings } from './settings.ts';

/** Each has all that those before it have. */
const LADDER = ['player', 'moderator', 'admin', 'owner'];

export function knownRoles(settings: Settings): string[] {
  return [...new Set([...LADDER, ...Object.keys(settings.roles)])];
}

/** A key that acts for an account has only its own permissions, so only players count. */
export function rolesOf(accounts: Accounts, { kind, accountId }: Actor): readonly string[] {
  if (kind !== 'player' || accountId === undefined) return [];
  return accounts.get(accountId)?.roles ?? [];
}

export function grantByRole(
  accounts: Accounts,
  settings: Settings,
): (actor: Actor, permission: Permission) => boolean {
  const listed = new Map(Object.entries(settings.roles));
  const lists = (role: string, { name, roles }: Permission): boolean =>
    role === 'owner' || roles.includes(role) || (listed.get(role)?.includes(name) ?? false);

  return (actor, permission) =>
    rolesOf(accounts, actor).some(
      (role) =>
        lists(role, permission) ||
        LADDER.slice(0, LADDER.indexOf(role) + 1).some((lower) => lists(lower, permission)),
    );
}

/** It is no error, because the permission may belong to a plugin that is not running. */
export function warnOfUnknownPermissions(services: ServiceResolver, settings: Settings): void {
  const permissions = services.getRequiredService(Permissions).list();
  const known = permissions.map(({ name }) => name);
  const log = services.getRequiredService(Log);
  for (const [role, names] of Object.entries(settings.roles)) {
    for (const name of names.filter((each) => !known.includes(each))) {
      log.warn(`accounts.roles.${role}: there is no permission "${name}".${suggest(name, known)}`);
    }
  }
}
