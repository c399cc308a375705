import { EventBus, Permissions, definePermission } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  Accounts,
  AccountsModule,
  AdmitAccount,
  GrantRole,
  GrantingRole,
  ManageAccounts,
  MeView,
  RevokeRole,
} from '../index.ts';

async function boot(roles = {}) {
  const game = await bootGame({ modules: [AccountsModule], settings: { accounts: { roles } } });
  async function withRole(role: string) {
    await game.admin.run(AdmitAccount, { accountId: role, name: role });
    await game.admin.run(GrantRole, { accountId: role, role });
    return game.as({ kind: 'player', id: role, accountId: role });
  }
  return { game, withRole };
}

test('each built-in role has all that those below it have', async () => {
  const { game, withRole } = await boot();
  const ladder = ['player', 'moderator', 'admin', 'owner'];
  const permissions = ladder.map((role) =>
    definePermission({ name: `test.${role}`, description: role, roles: [role] }),
  );
  for (const [rung, role] of ladder.entries()) {
    const { actor } = await withRole(role);
    const held = permissions.filter((each) => game.service(Permissions).has(actor, each));
    expect(held).toEqual(permissions.slice(0, rung + 1));
  }
  const key = { kind: 'api-key', id: 'bot', accountId: 'owner' } as const;
  expect(game.service(Permissions).has(key, ManageAccounts)).toBe(false);
  await game.stop();
});

test('only an owner or the admin token makes or unmakes an owner', async () => {
  const { game, withRole } = await boot();
  const [admin, player] = [await withRole('admin'), await withRole('player')];
  expect(game.service(Accounts).hasOwner()).toBe(false);
  const owner = await withRole('owner');
  expect(game.service(Accounts).hasOwner()).toBe(true);

  const promotion = { accountId: 'admin', role: 'owner' };
  const coup = { accountId: 'owner', role: 'owner' };
  expect(await player.attempt(GrantRole, promotion)).toMatchObject({ code: 'core.forbidden' });
  expect(await admin.attempt(GrantRole, promotion)).toMatchObject({ code: 'accounts.owners-only' });
  expect(await admin.attempt(RevokeRole, coup)).toMatchObject({ code: 'accounts.owners-only' });

  await owner.run(GrantRole, promotion);
  expect(await admin.attempt(RevokeRole, coup)).toMatchObject({ code: 'accounts.outranked' });
  await owner.run(RevokeRole, coup);
  expect(await owner.view(MeView)).toEqual({
    accountId: 'owner',
    name: 'owner',
    roles: ['player'],
  });
  await game.stop();
});

test('a role from the settings has its permissions until it leaves them', async () => {
  const { game, withRole } = await boot({ clerk: ['accounts.manage', 'acounts.manage'] });
  const { actor } = await withRole('clerk');
  expect(game.service(Permissions).has(actor, ManageAccounts)).toBe(true);
  expect(game.logs.filter(({ level }) => level === 'warn')).toMatchObject([
    { message: expect.stringContaining('"acounts.manage". Did you mean "accounts.manage"?') },
  ]);

  await game.restart({ settings: {} });
  expect(game.service(Permissions).has(actor, ManageAccounts)).toBe(false);
  await game.admin.run(RevokeRole, { accountId: 'clerk', role: 'clerk' });
  expect(game.service(Accounts).get('clerk')?.roles).toEqual(['player']);
  await game.stop();
});

test('a change of role that is wrong or vetoed changes nothing', async () => {
  const { game, withRole } = await boot();
  await withRole('player');
  game.service(EventBus).subscribe(GrantingRole, ({ cancel }) => {
    cancel('No.');
  });
  const before = game.kernel.snapshot();
  for (const [command, accountId, role, code] of [
    [GrantRole, 'nobody', 'admin', 'accounts.unknown'],
    [GrantRole, 'player', 'constructor', 'accounts.unknown-role'],
    [GrantRole, 'player', 'admin', 'core.cancelled'],
    [RevokeRole, 'player', 'admn', 'accounts.unknown-role'],
    [RevokeRole, 'player', 'player', 'accounts.always-player'],
  ] as const) {
    expect(await game.admin.attempt(command, { accountId, role })).toMatchObject({ code });
  }
  expect(game.kernel.snapshot()).toEqual(before);
  await game.stop();
});
