import { EventBus, Toast } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  AccountRecordQuery,
  AccountSearchQuery,
  ApiKeys,
  Ban,
  Banning,
  DefineRole,
  DeleteRole,
  GrantRole,
  Kick,
  Logins,
  MeView,
  Moderation,
  Mute,
  Recovery,
  RevokeApiKey,
  RevokeRole,
  RolesView,
  StandingView,
  Unban,
  Unmute,
} from '../index.ts';
import { openTown, refused } from './town.fixture.ts';

test('staff cannot act on those who outrank them, or on themselves', async () => {
  const { game, join } = await openTown();
  const [mod, admin, owner] = [
    await join('Mo', 'moderator'),
    await join('Al', 'admin'),
    await join('Oz', 'owner'),
  ];
  const player = await join('Pat');
  for (const command of [Kick, Ban, Unban, Mute, Unmute]) {
    await refused(player.run(command, { account: 'Mo' }), 'core.forbidden');
    await refused(mod.run(command, { account: 'Al' }), 'outranked');
    await refused(admin.run(command, { account: 'Oz' }), 'outranked');
    await refused(owner.run(command, { account: 'Oz' }), 'not-yourself');
    await refused(owner.run(command, { account: 'Nobody' }), 'unknown');
  }
  for (const command of [GrantRole, RevokeRole]) {
    await refused(
      admin.run(command, { accountId: owner.accountId, role: 'moderator' }),
      'outranked',
    );
  }
  await refused(game.service(Recovery).issueReset(admin.actor, owner.accountId), 'outranked');
  await refused(game.service(Recovery).revokeTokens(admin.actor, owner.accountId), 'outranked');
  const { keyId } = await game.service(ApiKeys).create(owner.actor, { name: 'Bot' });
  await refused(admin.run(RevokeApiKey, { keyId }), 'outranked');
});

test('a ban runs in real time, through restarts, and one with no end lasts until it is lifted', async () => {
  const { game, join } = await openTown();
  const [mod, ada, bo] = [await join('Mo', 'moderator'), await join('Ada'), await join('Bo')];
  await mod.run(Ban, { account: 'Ada', minutes: 60 });
  await mod.run(Ban, { account: 'Bo', minutes: 1 });
  await mod.run(Ban, { account: 'Bo', reason: 'Griefing' });
  await game.crash({ downForMs: 59 * 60_000 });
  await refused(game.service(Logins).authenticate(ada.token), 'banned');
  await game.advance(60_000);
  await game.service(Logins).authenticate(ada.token);

  expect(game.kernel.snapshot()['accounts.sanctions']).toHaveLength(1);
  expect(() => game.service(Moderation).requireNotBanned(bo.accountId)).toThrow(
    'You are banned until staff say otherwise. Reason: Griefing',
  );
  await mod.run(Unban, { account: 'Bo' });
  await refused(mod.run(Unban, { account: 'Bo' }), 'not-banned');
  const { lines } = await mod.query(AccountRecordQuery, { accountId: bo.accountId, limit: 2 });
  expect(lines).toMatchObject([
    { event: 'accounts.unbanned', by: { name: 'Mo' } },
    { event: 'accounts.banned', reason: 'Griefing', untilMs: null },
  ]);
});

test('a plugin can veto a ban', async () => {
  const { game, join } = await openTown();
  const ada = await join('Ada');
  game.service(EventBus).subscribe(Banning, ({ cancel }) => cancel('No.'));
  await refused(game.admin.run(Ban, { account: 'Ada' }), 'core.cancelled');
  expect(game.service(Moderation).banOf(ada.accountId)).toBeUndefined();
});

test('the muted are told, and a watched view sees the mute end', async () => {
  const { game, join } = await openTown();
  const ada = await join('Ada');
  const { updates } = await ada.watch(StandingView);
  await game.admin.run(Mute, { account: 'Ada', minutes: 5, reason: 'Spam' });
  expect(ada.notices(Toast)).toMatchObject([{ text: expect.stringMatching(/muted until .*Spam/) }]);
  expect(() => game.service(Moderation).requireNotMuted(ada.accountId)).toThrow(/Spam/);
  await game.advance(300_000);
  expect(updates.map(({ value }) => value.mute?.reason)).toEqual([undefined, 'Spam', undefined]);
});

test("a role of the owner's making works at once, and takes its holders with it when it goes", async () => {
  const { game, join } = await openTown();
  const [owner, admin, ada] = [
    await join('Oz', 'owner'),
    await join('Al', 'admin'),
    await join('Ada'),
  ];
  await join('Mo', 'moderator');
  const usher = { name: 'usher', rank: 50, permissions: ['accounts.kick'] };
  await refused(admin.run(DefineRole, usher), 'core.forbidden');
  await expect(owner.run(DefineRole, { ...usher, permissions: ['accounts.kik'] })).rejects.toThrow(
    'Did you mean "accounts.kick"?',
  );
  await refused(owner.run(DefineRole, { ...usher, name: 'admin' }), 'fixed-rank');
  await refused(owner.run(DeleteRole, { name: 'admin' }), 'fixed-role');
  await owner.run(DefineRole, usher);
  await admin.run(GrantRole, { accountId: ada.accountId, role: 'usher' });
  await game.restart();

  expect(await ada.view(StandingView)).toMatchObject({ rank: 50, permissions: ['accounts.kick'] });
  await refused(ada.run(Kick, { account: 'Mo' }), 'outranked');
  expect((await admin.view(RolesView)).roles[1]).toMatchObject({ ...usher, source: 'defined' });
  await owner.run(DeleteRole, { name: 'usher' });
  await owner.run(DefineRole, usher);
  expect((await ada.view(MeView)).roles).toEqual(['player']);
});

test('nobody comes by a permission that they lack through a role, a reset link or a key', async () => {
  const { game, join } = await openTown();
  const [admin, ada] = [await join('Al', 'admin'), await join('Ada')];
  const permissions = ['accounts.define-roles'];
  await game.admin.run(DefineRole, { name: 'clerk', rank: 10, permissions });
  await game.admin.run(DefineRole, { name: 'elder', rank: 250, permissions: [] });
  await game.admin.run(GrantRole, { accountId: ada.accountId, role: 'clerk' });

  await refused(admin.run(GrantRole, { accountId: admin.accountId, role: 'clerk' }), 'beyond-you');
  await refused(
    admin.run(GrantRole, { accountId: admin.accountId, role: 'elder' }),
    'role-outranks',
  );
  await refused(game.service(Recovery).issueReset(admin.actor, ada.accountId), 'beyond-you');
  await refused(
    game.service(ApiKeys).create(admin.actor, { name: 'Bot', permissions }),
    'beyond-you',
  );
  await refused(ada.run(DefineRole, { name: 'clerk', rank: 11, permissions }), 'role-outranks');
  await refused(
    ada.run(DefineRole, { name: 'clerk', rank: 10, permissions: ['accounts.ban'] }),
    'beyond-you',
  );
});

test('a key has its permissions only while its maker does, and a typo in its scope is refused', async () => {
  const { game, join } = await openTown();
  const permissions = ['accounts.manage-keys', 'accounts.kick'];
  await game.admin.run(DefineRole, { name: 'smith', rank: 10, permissions });
  const [smith] = [await join('Sam', 'smith'), await join('Ada'), await join('Mo', 'moderator')];
  const keys = game.service(ApiKeys);
  await refused(
    keys.create(smith.actor, { name: 'Bot', commands: ['acounts.*'] }),
    'unknown-command',
  );
  const { keyId } = await keys.create(smith.actor, { name: 'Bot', permissions: ['accounts.kick'] });
  const bot = game.as({ kind: 'api-key', id: keyId });

  await bot.run(Kick, { account: 'Ada' });
  await refused(bot.run(Kick, { account: 'Mo' }), 'outranked');
  await game.admin.run(DefineRole, {
    name: 'smith',
    rank: 10,
    permissions: permissions.slice(0, 1),
  });
  await refused(bot.run(Kick, { account: 'Ada' }), 'core.forbidden');
  expect(keys.isLive(keyId)).toBe(true);
  await game.admin.run(Ban, { account: 'Sam' });
  expect(keys.isLive(keyId)).toBe(false);
});

test('staff search accounts by name, id, role and sanction, a page at a time', async () => {
  const { game, join } = await openTown();
  const [mod, zoe] = [await join('Mo', 'moderator'), await join('Zoë')];
  for (const name of ['Chloë', 'Ada', 'Noël']) await join(name);
  await game.admin.run(Ban, { account: 'noël' });
  const names = async (input) =>
    (await mod.query(AccountSearchQuery, input)).accounts.map(({ name }) => name);

  await refused(zoe.query(AccountSearchQuery), 'core.forbidden');
  expect(await names({})).toEqual(['Ada', 'Chloë', 'Mo', 'Noël', 'Zoë']);
  expect(await names({ text: zoe.accountId })).toEqual(['Zoë']);
  expect(await names({ role: 'moderator' })).toEqual(['Mo']);
  expect(await names({ only: 'banned' })).toEqual(['Noël']);
  const { next, accounts } = await mod.query(AccountSearchQuery, { text: 'OË', limit: 2 });
  expect(accounts).toMatchObject([{ name: 'Chloë', ban: null }, { ban: { untilMs: null } }]);
  expect(await mod.query(AccountSearchQuery, { text: 'OË', limit: 1, after: next })).toMatchObject({
    accounts: [{ name: 'Zoë' }],
    next: null,
  });
});

test('the last owner who can log in keeps the role, unless the admin token takes it', async () => {
  const { game, join } = await openTown();
  const [oz, bo] = [await join('Oz', 'owner'), await join('Bo', 'owner')];
  const drop = ({ accountId }) => ({ accountId, role: 'owner' });
  await game.admin.run(Ban, { account: 'Bo' });
  await refused(oz.run(RevokeRole, drop(oz)), 'last-owner');
  await game.admin.run(Unban, { account: 'Bo' });
  await oz.run(RevokeRole, drop(oz));
  await refused(bo.run(RevokeRole, drop(bo)), 'last-owner');
  await game.admin.run(RevokeRole, drop(bo));
});

test('a role that is meant to be new overwrites none', async () => {
  const { game } = await openTown();
  const role = { name: 'greeter', rank: 100, permissions: [], isNew: true };
  await game.admin.run(DefineRole, role);
  for (const name of ['greeter', 'moderator'])
    await refused(game.admin.run(DefineRole, { ...role, name }), 'role-exists');
});
