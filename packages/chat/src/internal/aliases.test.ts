import { Health } from '@applejack/characters';
import { Commands, Plugin, defineCommand, type ServiceResolver } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { AliasesView, Help, SendLine } from '../index.ts';
import { bootTown, heardBy, type } from './town.fixture.ts';

const Order = defineCommand({
  name: 'diner.order',
  description: 'Order a meal',
  alias: 'order',
  input: z.object({
    dish: z.string(),
    count: z.int().default(1),
    size: z.enum(['small', 'large']).optional(),
    isHot: z.boolean().optional(),
    extras: z.array(z.string()).optional(),
    note: z.string().nullish(),
  }),
  output: z.unknown(),
});

class Diner extends Plugin {
  readonly manifest = {
    id: 'diner',
    displayName: 'Diner',
    version: '1.0.0',
    author: 'Tests',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override initialize(services: ServiceResolver) {
    services.getRequiredService(Commands).handle(Order, {
      prepare: ({ input }) => Promise.resolve(input),
      decide: ({ prepared }) => prepared,
    });
  }
}

test.each([
  ['/order pie', { dish: 'pie', count: 1 }],
  ['/ORDER  "apple pie"  2 LARGE', { dish: 'apple pie', count: 2, size: 'large' }],
  ['/order “fish \\"n\\" chips” no', { dish: 'fish "n" chips', count: 1, isHot: false }],
  ['/order 42 ["salt"]', { dish: '42', count: 1, extras: ['salt'] }],
  ['/order pie 2 with  "extra" jam', { dish: 'pie', count: 2, note: 'with  "extra" jam' }],
  ['/order pie "large please"', { dish: 'pie', count: 1, note: 'large please' }],
  ['/order "pie', { dish: '"pie', count: 1 }],
])("%s fills a plugin's command from its schema", async (line, input) => {
  const { game, ada } = await bootTown({ plugins: [Diner] });
  expect(await ada.run(SendLine, { line })).toEqual(input);
  await game.stop();
});

test('a character is found by name, and a name that could be two is refused', async () => {
  const { game, ada, bo } = await bootTown();
  const lovelace = await game.join('Bo Lovelace');
  const outcomes = [];
  for (const line of ['/pay bo $1', '/pay "bo lovelace" 10', '/pay Bo Lovelace 100', '/pay Di 1']) {
    outcomes.push(await type(ada, line));
  }
  expect(outcomes).toEqual(['done', 'done', 'chat.ambiguous-name', 'chat.unknown-name']);
  await bo.run('characters.delete', { characterId: bo.characterId });
  expect(await type(ada, '/pay Bo Lovelace 100')).toBe('done');
  expect(game.service(Economy).cashOf(lovelace.characterId)).toBe(2110);
  await game.stop();
});

test.each([
  ['/pay', 'chat.usage'],
  ['/pay Bo', 'chat.usage'],
  ['/pay Bo 1,000', 'chat.not-an-amount'],
  ['/pay Bo 5 now', 'chat.usage'],
  ['/pay Bo -5', 'core.invalid-input'],
  ['/pay Bo 0.5', 'chat.not-an-amount'],
  ['/', 'chat.unknown-alias'],
  ['/pya Bo 5', 'chat.unknown-alias'],
  ['/grant Ada 5', 'core.forbidden'],
])('%s is refused with %s, and is not said aloud', async (line, code) => {
  const { game, ada, bo } = await bootTown();
  expect(await type(ada, line)).toBe(code);
  expect(game.service(Economy).cashOf(ada.characterId)).toBe(2000);
  expect(heardBy(bo)).toEqual([]);
  await game.stop();
});

test('a typed command keeps its own rules: reach, conditions and a character', async () => {
  const { game, ada, bo, cy, standAway } = await bootTown();
  standAway(bo, 10);
  expect(await type(ada, '/pay Bo 5')).toBe('world.out-of-reach');
  game.service(Health).damage(ada.characterId, 100, 'fall');
  expect(await type(ada, '/pay Cy 5')).toBe('characters.downed');
  await cy.run('characters.leave');
  expect(await type(cy, '/pay Ada 5')).toBe('core.no-character');
  await game.admin.run(SendLine, { line: '/grant Cy 5' });
  expect(game.service(Economy).cashOf(cy.characterId)).toBe(2005);
  await game.stop();
});

test('staff name an account by its own name, or by one of its characters', async () => {
  const { game, ada, bo } = await bootTown();
  await bo.run('characters.create', { name: 'Mister Hyde' });
  await game.admin.run('accounts.grant-role', { accountId: ada.accountId, role: 'admin' });
  expect(await type(ada, '/mute Mister Hyde')).toBe('done');
  expect(await type(bo, 'Hello')).toBe('accounts.muted');
  expect(await type(ada, '/unmute Bo')).toBe('done');
  expect(await type(bo, 'Hello')).toBe('done');
  await game.stop();
});

test('help and completion list what the reader may use, and follow plugins', async () => {
  const { game, ada } = await bootTown();
  const aliases = async () => (await ada.view(AliasesView)).aliases.map(({ alias }) => alias);
  expect(await aliases()).toContain('pay');
  expect(await aliases()).not.toContain('grant');
  expect((await ada.run(Help)).lines).toHaveLength((await aliases()).length);
  expect((await game.admin.run(Help, { command: 'grant' })).lines).toEqual([
    '/grant <character> <amount>: Give a character cash from the mint',
  ]);

  await game.loadPlugin(Diner);
  await type(ada, '/help /order');
  expect(heardBy(ada).at(-1)).toBe(
    '/order <dish> [count] [small|large] [isHot] [extras] [note]: Order a meal',
  );
  await game.removePlugin('diner');
  expect(await aliases()).not.toContain('order');
  expect(await type(ada, '/order pie')).toBe('chat.unknown-alias');
  await game.stop();
});

const withAlias = (id, alias) =>
  class extends Diner {
    override readonly manifest = { ...new Diner().manifest, id };
    override initialize(services) {
      const Say = defineCommand({
        name: `${id}.say`,
        description: 'Say',
        alias,
        output: z.string(),
      });
      services.getRequiredService(Commands).handle(Say, () => id);
    }
  };

test.each(['pay', 'PAY'])(
  "a plugin's alias %s beats a module's, whose full name still works",
  async (alias) => {
    const { game, ada, bo } = await bootTown({ plugins: [withAlias('toll', alias)] });
    const cash = () => game.service(Economy).cashOf(bo.characterId);
    const before = cash();
    expect(await ada.run(SendLine, { line: '/Pay' })).toBe('toll');
    await ada.run(SendLine, { line: '/economy.pay Bo 5' });
    const { aliases } = await ada.view(AliasesView);
    expect(aliases.find(({ command }) => command === 'economy.pay')?.usage).toBe(
      '/economy.pay <to> <amount>',
    );

    await game.removePlugin('toll');
    await ada.run(SendLine, { line: '/pay Bo 2' });
    await ada.run(SendLine, { line: '/Economy.Pay Bo 1' });
    expect(cash()).toBe(before + 8);
    await game.stop();
  },
);

test('of two plugins with one alias both run, the first in boot order has it, and the owner is told', async () => {
  const { game, ada } = await bootTown({
    plugins: [withAlias('zoo', 'go'), withAlias('bus', 'GO')],
  });
  const said = (line) => ada.run(SendLine, { line });
  expect([await said('/go'), await said('/zoo.say')]).toEqual(['bus', 'zoo']);
  await game.loadPlugin(withAlias('bus', 'go'));
  expect(await said('/go')).toBe('bus');
  expect(game.logs.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('It runs bus.say. For the other, type /zoo.say'),
  );
  await game.stop();
});

test("no alias can take a command's full name, and a full name passes the same checks", async () => {
  const { game, ada } = await bootTown({ plugins: [withAlias('toll', 'economy.pay')] });
  expect(await ada.attempt(SendLine, { line: '/economy.pay Bo 5' })).toEqual({
    ok: true,
    value: null,
  });
  expect(await ada.attempt(SendLine, { line: '/core.disable-plugin toll' })).toMatchObject({
    code: 'core.forbidden',
  });
  await game.stop();
});

test('a town renames aliases, and is warned of one that is unknown or taken', async () => {
  const aliases = { yell: 'shout', whisper: 'say', rdio: 'guild' };
  const { game, ada, bo } = await bootTown({ settings: { chat: { aliases } } });
  expect(await type(ada, '/shout Fire')).toBe('done');
  expect(heardBy(bo)).toEqual(['Ada yells: Fire']);
  expect(await type(ada, '/yell Fire')).toBe('chat.unknown-alias');
  expect(await type(ada, '/whisper Hush')).toBe('done');
  expect((await ada.view(AliasesView)).aliases).toContainEqual(
    expect.objectContaining({ command: 'chat.yell', usage: expect.stringMatching(/^\/shout /) }),
  );
  expect(game.logs.filter(({ level }) => level === 'warn').map(({ message }) => message)).toEqual([
    'chat.aliases: /whisper keeps its name, because /say is taken.',
    'chat.aliases: there is no command /rdio. Did you mean "radio"?',
  ]);
});
