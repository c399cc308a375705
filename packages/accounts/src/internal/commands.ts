import { Refusal, type Actor } from '@applejack/core';
import {
  AdmitAccount,
  Ban,
  DefineRole,
  DeleteRole,
  GrantRole,
  Kick,
  Mute,
  RevokeApiKey,
  RevokeRole,
  Unban,
  Unmute,
} from '../contract.ts';
import type { SanctionOrder } from '../services.ts';
import { requireDeclared, requireHeld, roleHas } from './authority.ts';
import type { Deps } from './deps.ts';
import {
  LastOwner,
  NotYourself,
  OwnersOnly,
  RoleExists,
  RoleOutranks,
  UnknownAccount,
} from './messages.ts';
import { giverIdOf } from './givers.ts';
import { isTrusted, requireNotOutranked } from './roles.ts';
import { AccountRows } from './tables.ts';

export function serveRoles(deps: Deps): void {
  const { accounts, commands, moderation, permissions, roles, store } = deps;
  const rows = store.open(AccountRows);
  const hasOwnerBesides = (accountId: string): boolean =>
    rows.find('owners', 'owner').some(({ id }) => id !== accountId && !moderation.banOf(id));

  /** Making an owner is no permission, so that no role and no key can be given it. */
  function requireRankFor(actor: Actor, role: string, rank = roles.get(role)?.rank ?? 0): void {
    const isOwner = actor.kind === 'player' && accounts.get(actor.id)?.roles.includes('owner');
    if (role === 'owner' && !isOwner && !isTrusted(actor)) throw new Refusal(OwnersOnly());
    if (rank > roles.rankOf(actor)) throw new Refusal(RoleOutranks({ role }));
  }

  /** To weaken a role is to demote each who has it. */
  function requireRankOverHolders(actor: Actor, role: string): void {
    for (const { id, roles: held } of rows.find('staff', 'staff'))
      if (held.includes(role) && roles.rankOf(actor) <= (roles.get(role)?.rank ?? 0))
        roles.requireRankOver(actor, id);
  }

  commands.handle(AdmitAccount, ({ input }) => {
    accounts.admit(input);
  });
  commands.handle(GrantRole, ({ actor, input: { accountId, role } }) => {
    requireRankFor(actor, role);
    requireNotOutranked(roles, actor, accountId);
    requireHeld(permissions, actor, (permission) => roleHas(roles, role, permission));
    accounts.grantRole(accountId, role);
  });
  commands.handle(RevokeRole, ({ actor, input: { accountId, role } }) => {
    requireRankFor(actor, role);
    roles.requireRankOver(actor, accountId);
    // Whoever has the admin token can make an owner again.
    if (role === 'owner' && !isTrusted(actor) && !hasOwnerBesides(accountId))
      throw new Refusal(LastOwner());
    accounts.revokeRole(accountId, role);
  });
  commands.handle(DefineRole, ({ actor, input: { isNew, ...input } }) => {
    if (isNew && roles.get(input.name)) throw new Refusal(RoleExists({ role: input.name }));
    requireRankFor(actor, input.name);
    requireRankFor(actor, input.name, input.rank);
    // What it has already may belong to a plugin that is not running, and can stay.
    const had = roles.get(input.name)?.permissions ?? [];
    const added = input.permissions.filter((name) => !had.includes(name));
    requireDeclared(permissions, added);
    requireHeld(permissions, actor, ({ name }) => added.includes(name));
    const isLowered = input.rank < (roles.get(input.name)?.rank ?? 0);
    if (isLowered || had.some((name) => !input.permissions.includes(name)))
      requireRankOverHolders(actor, input.name);
    roles.define(input);
  });
  commands.handle(DeleteRole, ({ actor, input: { name } }) => {
    requireRankFor(actor, name);
    requireRankOverHolders(actor, name);
    roles.delete(name);
  });
}

function orderOf(
  by: Actor,
  { minutes, reason }: { minutes?: number; reason: string },
): SanctionOrder {
  return { by, reason, durationMs: minutes === undefined ? undefined : minutes * 60_000 };
}

export function serveStaff({ accounts, apiKeys: keys, commands, moderation, roles }: Deps): void {
  /** An id comes first, so that nobody can draw a ban away by taking an id as their name. */
  function targetOf(actor: Actor, { account }: { account: string }, kind?: 'ban' | 'mute'): string {
    const target = accounts.get(account) ?? accounts.named(account);
    if (!target) throw new Refusal(UnknownAccount());
    if (target.id === giverIdOf(keys, actor)) throw new Refusal(NotYourself());
    roles.requireRankOver(actor, target.id);
    if (kind) moderation.requireMayChange(actor, kind, target.id);
    return target.id;
  }

  commands.handle(Kick, ({ actor, input }) => {
    moderation.kick(targetOf(actor, input), input.reason);
  });
  commands.handle(Ban, ({ actor, input }) => {
    moderation.ban(targetOf(actor, input, 'ban'), orderOf(actor, input));
  });
  commands.handle(Unban, ({ actor, input }) => {
    moderation.unban(targetOf(actor, input, 'ban'));
  });
  commands.handle(Mute, ({ actor, input }) => {
    moderation.mute(targetOf(actor, input, 'mute'), orderOf(actor, input));
  });
  commands.handle(Unmute, ({ actor, input }) => {
    moderation.unmute(targetOf(actor, input, 'mute'));
  });
  commands.handle(RevokeApiKey, ({ actor, input: { keyId } }) => {
    const makerId = keys.get(keyId)?.makerId;
    if (makerId && makerId !== giverIdOf(keys, actor)) roles.requireRankOver(actor, makerId);
    keys.revoke(keyId);
  });
}
