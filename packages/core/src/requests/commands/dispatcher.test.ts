import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { CharacterLocators, CommandGates, Refusal, defineCommand } from '../../index.ts';
import { ada, bo, boom, bootShop } from '../../boot/town.fixture.ts';

const Buy = defineCommand({
  name: 'shop.buy',
  description: 'Buy',
  alias: 'buy',
  input: z.object({ count: z.int().positive().default(1) }),
  output: z.object({ total: z.int() }),
});
const Look = defineCommand({ name: 'shop.look', description: 'Look', actor: 'any' });
const visitor = { kind: 'player', id: 'v' } as const;

test('a handler gets parsed input, and its commit is journalled under the actor and the command', async () => {
  const { game, add, commands } = await bootShop();
  const handler = vi.fn(() => (add(), { total: 1, cost: 'secret' }));
  commands.handle(Buy, handler);
  expect(await game.as(ada).run('shop.buy', {})).toEqual({ total: 1 });
  expect(handler.mock.calls).toEqual([[{ actor: ada, input: { count: 1 } }]]);
  expect(game.journal.at(-1)?.reason).toBe('shop.buy');
  expect(game.journal.at(-1)?.actor).toEqual({ kind: 'player', id: 'a', characterId: 'ada' });
});

test('an unknown command or malformed input is refused before any gate or handler', async () => {
  const { game, commands, errors, registries } = await bootShop();
  registries.open(CommandGates).add(boom);
  commands.handle(Buy, boom);
  const deep = Array.from({ length: 10_000 }).reduce((inner) => [inner], []);
  for (const input of [
    { count: 0 },
    { count: '1' },
    { count: NaN },
    'text',
    [],
    { deep },
    Object.create(Object.create(null)),
  ]) {
    expect(await game.as(ada).attempt(Buy, input)).toMatchObject({ code: 'core.invalid-input' });
  }
  expect(await game.as(ada).attempt(Buy, { count: -1 })).toMatchObject({
    message: expect.stringContaining('count:'),
  });
  expect(await game.as(ada).attempt('shop.steal')).toEqual({
    ok: false,
    code: 'core.unknown-command',
    message: 'There is no command "shop.steal".',
  });
  expect(errors()).toEqual([]);
});

test('a refusal rolls back, is shown as it is, and is no error', async () => {
  const { game, add, commands, count, errors } = await bootShop();
  commands.handle(Look, () => {
    add();
    throw new Refusal('shop.closed', 'Closed {until} <b>noon</b>.');
  });
  expect(await game.as(ada).attempt(Look)).toEqual({
    ok: false,
    code: 'shop.closed',
    message: 'Closed {until} <b>noon</b>.',
  });
  expect([count(), errors()]).toEqual([0, []]);
});

test.each<[string, () => never | { total: number }]>([
  ['boom', boom],
  [
    'no Error was thrown: boom',
    () => {
      throw 'boom';
    },
  ],
  ['The result of shop.buy does not fit its schema', () => ({ total: 0.5 })],
  ['must be synchronous', () => Object.assign(Promise.reject(new Error('boom')), { total: 1 })],
])(
  'a bug rolls back, and the player gets only an incident id that the log has too: %s',
  async (cause, fail) => {
    const { game, add, commands, count } = await bootShop();
    commands.handle(Buy, () => (add(), fail()));
    const outcome = await game.as(ada).attempt(Buy);
    const [logged] = game.takeErrors();
    expect(logged).toMatchObject({ module: 'shop', message: expect.stringContaining(cause) });
    expect(outcome).toEqual({
      ok: false,
      code: 'core.internal',
      message: `Something went wrong on the server (incident ${logged?.fields?.incident}).`,
    });
    expect(count()).toBe(0);
  },
);

test('an async handler, or a second use of an alias, is refused when it is registered', async () => {
  const { commands } = await bootShop();
  const handler: () => void = async () => undefined;
  expect(() => commands.handle(Look, handler)).toThrow('The command shop.look must be synchronous');
  commands.handle(Buy, boom);
  expect(() => commands.handle({ ...Look, alias: 'buy' }, boom)).toThrow(
    'shop.look and shop.buy both have the alias',
  );
});

test("a command needs a character unless it says 'any', and a locator finds it", async () => {
  const { game, commands, registries } = await bootShop();
  commands.handle(Buy, ({ actor }) => ({ total: actor.characterId.length }));
  commands.handle(Look, () => undefined);
  expect(await game.as(visitor).attempt(Look)).toEqual({ ok: true, value: null });
  expect(await game.as(visitor).attempt(Buy)).toMatchObject({ code: 'core.no-character' });
  for (const found of [undefined, 'first', 'the second'])
    registries.open(CharacterLocators).add(() => found);
  expect(await game.as(visitor).run(Buy)).toEqual({ total: 5 });
});

test('a gate sees the actor and the command, and can stop it', async () => {
  const { game, add, commands, count, registries } = await bootShop();
  commands.handle(Look, () => add());
  registries.open(CommandGates).add(({ characterId }, { name }) => {
    if (characterId === 'bo') throw new Refusal('shop.barred', `No ${name}.`);
  });
  expect(await game.as(bo).attempt(Look)).toMatchObject({
    code: 'shop.barred',
    message: 'No shop.look.',
  });
  await game.as(ada).run(Look);
  expect(count()).toBe(1);
});

test('each caller has a burst that refills steadily, and the admin token has no limit', async () => {
  const settings = { core: { commandsPerSecond: 2, commandBurst: 3 } };
  const { game, commands } = await bootShop(undefined, { settings });
  commands.handle(Look, () => undefined);
  const admittedOfTen = async (caller = game.as(ada)) => {
    const outcomes = await Promise.all(Array.from({ length: 10 }, () => caller.attempt(Look)));
    return outcomes.filter(({ ok }) => ok).length;
  };
  expect([
    await admittedOfTen(),
    await admittedOfTen(game.as(bo)),
    await admittedOfTen(game.admin),
  ]).toEqual([3, 3, 10]);
  expect(await game.as(ada).attempt(Look)).toMatchObject({ code: 'core.rate-limited' });
  await game.advance(1000);
  expect(await admittedOfTen()).toBe(2);
  await game.advance(50_000);
  expect(await admittedOfTen()).toBe(3);
});
