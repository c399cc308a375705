import {
  CommandGates,
  PermissionGrants,
  Permissions,
  Refusal,
  suggest,
  type Actor,
  type Permission,
} from '@applejack/core';
import { Roles } from '../services.ts';
import type { Deps } from './deps.ts';
import { BeyondYou, CommandOutOfScope, UnknownKey, UnknownPermission } from './messages.ts';
import { LADDER, asPlayer } from './roles.ts';

const RUNGS = [...LADDER.keys()];

export function roleHas(roles: Roles, role: string, permission: Permission): boolean {
  const lists = (name: string): boolean =>
    name === 'owner' ||
    permission.roles.includes(name) ||
    (roles.get(name)?.permissions.includes(permission.name) ?? false);
  return lists(role) || RUNGS.slice(0, Math.max(0, RUNGS.indexOf(role))).some(lists);
}

export function matchesCommand(pattern: string, name: string): boolean {
  const isWild = pattern === '*' || pattern.endsWith('.*');
  return isWild ? name.startsWith(pattern.slice(0, -1)) : pattern === name;
}

/** Refuses an actor who would hand on, or come by, a permission that they do not have. */
export function requireHeld(
  permissions: Permissions,
  actor: Actor,
  isAtStake: (permission: Permission) => boolean,
): void {
  const lacking = permissions
    .list()
    .find((each) => isAtStake(each) && !permissions.has(actor, each));
  if (lacking) throw new Refusal(BeyondYou({ permission: lacking.name }));
}

export function requireDeclared(permissions: Permissions, names: readonly string[]): void {
  const known = permissions.list().map(({ name }) => name);
  const permission = names.find((name) => !known.includes(name));
  if (permission === undefined) return;
  throw new Refusal(UnknownPermission({ permission, hint: suggest(permission, known) }));
}

/** Tells the kernel what players and keys may do. */
export function enforceAuthority(deps: Deps): void {
  const { accounts, apiKeys: keys, moderation, permissions, registries, roles } = deps;

  registries.open(PermissionGrants).add(({ kind, accountId }, permission) => {
    const account =
      kind === 'player' && accountId !== undefined ? accounts.get(accountId) : undefined;
    return account?.roles.some((role) => roleHas(roles, role, permission)) ?? false;
  });

  // A key never has the roles of the account that it acts for, beyond what every player has.
  registries.open(PermissionGrants).add(({ kind, id, characterId }, permission) => {
    const key = kind === 'api-key' && keys.isLive(id) ? keys.get(id) : undefined;
    if (!key) return false;
    if (characterId !== undefined && roleHas(roles, 'player', permission)) return true;
    if (!key.permissions.includes(permission.name)) return false;
    return key.makerId === null || permissions.has(asPlayer(key.makerId), permission);
  });

  registries.open(CommandGates).add(({ kind, id, accountId }, { name, permission }) => {
    if (accountId !== undefined) moderation.requireNotBanned(accountId);
    if (kind !== 'api-key') return;
    const key = keys.get(id);
    if (!key || !keys.isLive(id)) throw new Refusal(UnknownKey());
    if (permission && key.permissions.includes(permission.name)) return;
    if (key.commands.some((pattern) => matchesCommand(pattern, name))) return;
    throw new Refusal(CommandOutOfScope({ command: name }));
  });
}

/** It is no error, because the permission may belong to a plugin that is not running. */
export function warnOfUnknownPermissions(deps: Deps): void {
  const { log, settings } = deps;
  const permissions = deps.permissions.list();
  const known = permissions.map(({ name }) => name);
  for (const [role, names] of Object.entries(settings.roles)) {
    for (const name of names.filter((each) => !known.includes(each))) {
      log.warn(`accounts.roles.${role}: there is no permission "${name}".${suggest(name, known)}`);
    }
  }
}
