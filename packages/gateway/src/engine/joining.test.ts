import { Accounts, LoggingIn, Logins } from '@applejack/accounts';
import { Client } from '@applejack/client';
import { EventBus } from '@applejack/core';
import { expect, test, vi } from 'vitest';
import { joinOf, ofType, serveEngine } from './engine.fixture.ts';

async function serveDoor(options) {
  const town = await serveEngine(options);
  /** Gives the `welcome` or the `goodbye`, and leaves again. */
  async function knock(player, more) {
    const { events } = await town.sync({ send: [joinOf(player, more), { type: 'leave', player }] });
    return events.find(({ type }) => ['welcome', 'goodbye'].includes(type));
  }
  return { ...town, knock };
}

const steam = { provider: 'steam', subject: '1' };
const licence = { provider: 'license', subject: 'a' };

test('any of a player’s identities finds the account, and a ban on one refuses them all', async () => {
  const { admin, knock } = await serveDoor();
  const { accountId } = await knock('1', { identities: [steam, licence] });
  expect(await knock('2', { identities: [licence] })).toMatchObject({ accountId });
  const other = joinOf('3').identities;
  await knock('3');
  await admin.run('accounts.ban', { account: accountId, reason: 'Cheating' });
  expect(await knock('4', { identities: [...other, steam] })).toMatchObject({
    code: 'accounts.banned',
    message: expect.stringContaining('Cheating'),
  });
});

test('a newcomer never joins an account by its name, and any name will do', async () => {
  const { join, knock } = await serveDoor();
  await join('Ann');
  expect((await knock('1', { name: 'ann' })).name).toMatch(/^ann \d+$/);
  expect((await knock('2', { name: '^1[Mod] Zoë ✨' })).name).toBe('1 Mod Zoë');
  expect((await knock('3', { name: '💥' })).name).toBe('Player');
});

test('a whitelist applies to newcomers and to those who return', async () => {
  const { game, knock } = await serveDoor();
  await knock('old');
  game.service(EventBus).subscribe(LoggingIn, ({ cancel }) => cancel('Not on the list.'));
  for (const player of ['old', 'new'])
    expect(await knock(player)).toMatchObject({ type: 'goodbye', message: 'Not on the list.' });
  expect(game.service(Accounts).named('new')).toBeUndefined();
});

test('an invitation lets one newcomer in', async () => {
  const { admin, knock } = await serveDoor({ settings: { accounts: { signUp: 'invitation' } } });
  const { code: invitation } = await admin.createInvitation();
  expect(await knock('1')).toMatchObject({ code: 'accounts.needs-invitation' });
  expect(await knock('1', { invitation })).toMatchObject({ type: 'welcome' });
  expect(await knock('1', { invitation })).toMatchObject({ type: 'welcome' });
  expect(await knock('2', { invitation })).toMatchObject({ code: 'accounts.wrong-invitation' });
});

test('a link code ties an identity to a browser account, once, however it is typed', async () => {
  const { join, knock } = await serveDoor();
  const { client } = await join('Ann');
  const { accountId } = await client.read('accounts.me');
  expect(await knock('1', { mayCreate: false })).toMatchObject({ code: 'accounts.newcomer' });
  const { code } = await client.createLinkCode();
  const linkCode = ` ${code.toLowerCase().replace('-', ' ')} `;
  expect(await knock('1', { mayCreate: false, linkCode })).toMatchObject({ accountId });
  expect(await knock('1', { mayCreate: false })).toMatchObject({ accountId });
  expect(await knock('2', { linkCode })).toMatchObject({ code: 'accounts.wrong-link-code' });
});

test('a player shuts linked games out again, unless that would lock them out', async () => {
  const { game, join, knock, url } = await serveDoor();
  const { client } = await join('Ann');
  await knock('1', { linkCode: (await client.createLinkCode()).code });
  await client.unlinkIdentities();
  expect(await knock('1', { mayCreate: false })).toMatchObject({ code: 'accounts.newcomer' });
  await client.logIn({ name: 'Ann', password: 'long enough' });

  const { token } = await game.service(Logins).logInWith({ ...steam, name: 'Bo' });
  await expect(new Client({ url, token }).unlinkIdentities()).rejects.toMatchObject({
    code: 'accounts.needs-password',
  });
});

test('a link code ends with time, with a newer one, and with a logout everywhere', async () => {
  const { forgetCursor, game, join, knock } = await serveDoor();
  const { client } = await join('Ann');
  const ends = [
    () => game.advance(601_000),
    () => client.createLinkCode(),
    () => client.logOutEverywhere(),
  ];
  for (const end of ends) {
    const { code: linkCode } = await client.createLinkCode();
    await end();
    forgetCursor();
    expect(await knock('1', { linkCode })).toMatchObject({ code: 'accounts.wrong-link-code' });
  }
});

test('an identity leaves its own account only if no character, mute or ban is left behind', async () => {
  const { admin, enter, join, knock, sync } = await serveDoor();
  const { client } = await join('Ann');
  const { code: linkCode } = await client.createLinkCode();
  await enter('player');
  await sync({ send: [{ type: 'leave', player: 'player' }] });
  expect(await knock('player', { linkCode })).toMatchObject({
    message: expect.stringContaining('has characters'),
  });
  for (const sanction of ['mute', 'ban']) {
    await admin.run(`accounts.${sanction}`, { account: (await knock(sanction)).accountId });
    expect(await knock(sanction, { linkCode })).toMatchObject({ type: 'goodbye' });
  }
  await knock('idle');
  expect(await knock('idle', { linkCode })).toMatchObject({ name: 'Ann' });
  expect(await knock('idle')).toMatchObject({ name: 'Ann' });
});

test('a player has their own roles, and a kick or a browser takes them from the engine', async () => {
  const { admin, enter, join, run, sync } = await serveDoor();
  const [mod, bo] = [await enter('mod'), await enter('bo')];
  const kick = { account: bo.accountId };
  expect(await run('mod', 'accounts.kick', kick)).toMatchObject({ code: 'core.forbidden' });
  await admin.run('accounts.grant-role', { accountId: mod.accountId, role: 'moderator' });
  const seen = [];
  const goodbyes = async (body) => (seen.push(...ofType(await sync(body), 'goodbye')), seen);
  await goodbyes({
    send: [{ type: 'command', key: 'k', player: 'mod', name: 'accounts.kick', input: kick }],
  });
  await vi.waitFor(async () =>
    expect(await goodbyes()).toMatchObject([{ player: 'bo', code: 'gateway.kicked' }]),
  );

  const ann = await join('Ann');
  await sync({ send: [joinOf('ann', { linkCode: (await ann.client.createLinkCode()).code })] });
  await ann.connect();
  expect((await goodbyes())[1]).toMatchObject({ player: 'ann', code: 'gateway.replaced' });
});

test("only an owner's key with the permission runs an engine", async () => {
  const { admin, join, request, url } = await serveDoor();
  const { client, token } = await join('Ann');
  const { accountId } = await client.read('accounts.me');
  const codeFor = async (bearer) =>
    (await request('POST', '/api/engine/sync', { token: bearer })).code;
  const permissions = ['accounts.run-engine'];
  await admin.run('accounts.define-role', { name: 'admin', rank: 200, permissions });
  await admin.run('accounts.grant-role', { accountId, role: 'admin' });
  const { key } = await new Client({ url, token }).createApiKey({ name: 'Mine', permissions });

  expect(await codeFor((await admin.createApiKey({ name: 'Bot', commands: ['*'] })).key)).toBe(
    'core.forbidden',
  );
  expect(await codeFor(key)).toBe('accounts.needs-owners-key');
  await admin.run('accounts.grant-role', { accountId, role: 'owner' });
  expect(await codeFor(key)).toBeUndefined();
  expect(await codeFor(token)).toBe('accounts.needs-owners-key');
});
