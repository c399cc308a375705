import { Moderation } from '@applejack/accounts';
import { Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { expect, test } from 'vitest';
import { Chat, ChatLine, ChatStatusView, RollDice, Say, Spoken } from '../index.ts';
import { bootTown, heardBy, type } from './town.fixture.ts';

test.each([
  ['Hello', 8, 'Ada says: Hello'],
  ['/me waves', 8, '* Ada waves'],
  ['/do It rains', 8, '* It rains (Ada)'],
  ['/whisper Psst', 3, 'Ada whispers: Psst'],
  ['/yell Help!', 16, 'Ada yells: Help!'],
  ['/roll 3d1 + 1', 8, '(Dice) Ada rolls 3d1+1: [1, 1, 1] + 1 = 4'],
])('"%s" carries %i metres', async (line, metres, display) => {
  const { game, ada, bo, cy, standAway } = await bootTown();
  standAway(bo, metres);
  standAway(cy, metres + 0.1);
  expect(await type(ada, line)).toBe('done');
  expect([ada, bo, cy].map(heardBy)).toEqual([[display], [display], []]);
  await game.stop();
});

test("a player's words stay text, and stay on one line", async () => {
  const { game, ada, bo } = await bootTown();
  const text = `<b>{name}</b> it's '{' "so" 👩‍🍳 שלום`;
  await type(ada, text);
  expect(bo.notices(ChatLine)).toMatchObject([{ text, display: `Ada says: ${text}` }]);
  for (const bad of [' ', 'a\nBo says: b', 'a\u202eb', 'a'.repeat(501)]) {
    expect(await ada.attempt(Say, { text: bad })).toMatchObject({ code: 'core.invalid-input' });
    expect(() => {
      game.service(Chat).speak({ characterId: ada.characterId, channel: 'say', text: bad });
    }).toThrow('one line');
  }
  expect(game.facts(Spoken)).toHaveLength(1);
  await game.stop();
});

test('out of character reaches everyone, once in 10 seconds for each account', async () => {
  const { game, ada, bo, standAway } = await bootTown();
  standAway(bo, 39);
  await type(ada, '/ooc one');
  await ada.run('characters.select', await ada.run('characters.create', { name: 'Alt' }));
  await game.advance(9_999);
  expect(await type(ada, '/ooc two')).toBe('chat.too-soon');
  await game.advance(1);
  await type(ada, '/ooc three');
  expect(heardBy(bo)).toEqual(['(Out of character) Ada: one', '(Out of character) Alt: three']);
  await game.stop();
});

test('an advert costs $60 and waits 150 seconds, across a restart', async () => {
  const { game, ada, bo } = await bootTown();
  game.service(Economy).charge(bo.characterId, 1950, 'test');
  expect(await type(bo, '/advert Broke')).toBe('economy.insufficient-funds');
  expect(await bo.view(ChatStatusView)).toMatchObject({ advertPrice: 60, advertReadyAtMs: null });
  await type(ada, '/advert Pies');
  await game.restart();
  await ada.enter();
  await game.advance(149_000);
  expect(await type(ada, '/advert Too soon')).toBe('chat.too-soon');
  await game.advance(1_000);
  await type(ada, '/advert Tarts');
  expect(heardBy(bo)).toEqual(['(Advert) Ada: Pies', '(Advert) Ada: Tarts']);
  expect(game.service(Economy).cashOf(ada.characterId)).toBe(1880);
  await game.stop();
});

test('the radio reaches those on duty in the job or its group', async () => {
  const { game, ada, bo, cy, standAway } = await bootTown();
  expect(await type(ada, '/radio Anyone?')).toBe('chat.no-radio');
  for (const [{ characterId }, job] of [
    [ada, 'guard'],
    [bo, 'captain'],
    [cy, 'chef'],
  ] as const) {
    await game.admin.run('jobs.assign', { characterId, job });
  }
  standAway(bo, 39);
  await type(ada, '/radio One');
  await type(cy, '/radio Two');
  await type(bo, '/offduty');
  await type(ada, '/radio Three');
  expect([bo, cy].map(heardBy)).toEqual([['(Radio) Ada: One'], ['(Radio) Cy: Two']]);
  await game.stop();
});

test('a private message reaches one character, who must be in the world', async () => {
  const { game, ada, bo, cy } = await bootTown();
  await type(ada, '/pm bo Meet me');
  const line = '(Private) Ada to Bo: Meet me';
  expect([ada, bo, cy].map(heardBy)).toEqual([[line], [line], []]);
  await bo.run('characters.leave');
  expect(await type(ada, '/pm Bo Hello?')).toBe('chat.not-online');
  await game.stop();
});

test('a mute silences every channel, but no other command', async () => {
  const { game, ada, bo } = await bootTown();
  game.service(Moderation).mute(ada.accountId);
  for (const line of [
    'Hi',
    '/me x',
    '/do x',
    '/yell x',
    '/ooc x',
    '/advert x',
    '/radio x',
    '/pm Bo x',
    '/roll d6',
  ]) {
    expect(await type(ada, line)).toBe('accounts.muted');
  }
  expect(heardBy(bo)).toEqual([]);
  expect(await type(ada, '/pay Bo 5')).toBe('done');
  await game.stop();
});

test('the downed can call for help, but cannot advertise', async () => {
  const { game, ada } = await bootTown();
  game.service(Health).damage(ada.characterId, 100, 'fall');
  expect(await type(ada, '/yell Help')).toBe('done');
  expect(await type(ada, '/advert Help')).toBe('characters.downed');
  await game.stop();
});

test('the server rolls the dice, and shows the total that it answers', async () => {
  const { game, ada, bo } = await bootTown();
  const { total } = await ada.run(RollDice, { dice: '100d1000000' });
  expect(heardBy(bo)[0]).toMatch(new RegExp(` = ${total}$`));
  expect(await type(ada, '/roll 101d6')).toBe('mechanics.dice-count');
  await game.stop();
});
