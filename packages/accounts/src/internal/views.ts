import { Refusal } from '@applejack/core';
import { ApiKeysView, MeView, RolesView, StandingView } from '../contract.ts';
import { roleHas } from './authority.ts';
import type { Deps } from './deps.ts';
import { NoAccount } from './messages.ts';
import { LADDER } from './roles.ts';
import { KeyRows, RoleRows } from './tables.ts';

export function showAccounts(deps: Deps): void {
  const { accounts, apiKeys: keys, moderation, permissions, roles, settings, store, views } = deps;
  const [keyRows, roleRows] = [store.open(KeyRows), store.open(RoleRows)];

  function sourceOf(role: string): 'built-in' | 'settings' | 'defined' {
    if (LADDER.has(role)) return 'built-in';
    return Object.hasOwn(settings.roles, role) ? 'settings' : 'defined';
  }

  views.provide(MeView, ({ actor: { accountId } }) => {
    const account = accountId === undefined ? undefined : accounts.get(accountId);
    if (!account) throw new Refusal(NoAccount());
    return { accountId: account.id, name: account.name, roles: account.roles };
  });

  views.provide(StandingView, ({ actor }) => ({
    rank: roles.rankOf(actor),
    permissions: permissions
      .list()
      .flatMap((permission) => (permissions.has(actor, permission) ? permission.name : [])),
    mute: actor.accountId === undefined ? null : (moderation.muteOf(actor.accountId) ?? null),
  }));

  views.provide(RolesView, () => {
    const declared = permissions.list();
    return {
      permissions: declared,
      roles: roles.list().map(({ name, rank }) => ({
        name,
        rank,
        source: sourceOf(name),
        permissions: declared.flatMap((each) => (roleHas(roles, name, each) ? each.name : [])),
        defined: roleRows.get(name)?.permissions ?? [],
      })),
    };
  });

  views.provide(ApiKeysView, () => ({
    keys: keyRows.all().map((key) => ({
      ...key,
      makerName: key.makerId === null ? null : (accounts.get(key.makerId)?.name ?? null),
      isLive: keys.isLive(key.id),
    })),
  }));
}
