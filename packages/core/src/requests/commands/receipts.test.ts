import { expect, test } from 'vitest';
import { z } from 'zod';
import { MemoryStorage } from '../../host.ts';
import { Refusal, defineCommand } from '../../index.ts';
import { ada, bo, boom, bootShop } from '../../boot/town.fixture.ts';

const Buy = defineCommand({
  name: 'shop.buy',
  description: 'Buy',
  input: z.object({ a: z.int().optional(), b: z.int().optional() }),
  output: z.int(),
});
const key = { idempotencyKey: 'order 1' };
const HOUR_MS = 3_600_000;

async function bootTill(settings = {}, storage = new MemoryStorage()) {
  const till = { onSale: (): unknown => undefined };
  const town = await bootShop(
    ({ add, commands, count }) => {
      for (const name of ['shop.buy', 'shop.rent'])
        commands.handle({ ...Buy, name }, () => (add(), till.onSale(), count()));
    },
    { settings, storage },
  );
  return {
    ...town,
    till,
    buy: (input = {}, options = key) => town.game.as(ada).attempt(Buy, input, options),
  };
}

test('a retry gets the first answer, in flight, later, and after a crash', async () => {
  const { game, buy, shop } = await bootTill();
  const outcomes = [...(await Promise.all([buy(), buy()])), await buy()];
  expect(game.journal.at(-1)).toMatchObject({
    changes: [['shop.stock', 'apple', { count: 1 }]],
    facts: [['core.answered', { outcome: { ok: true, value: 1 } }, [expect.any(String)]]],
  });
  await game.crash();
  expect([...outcomes, await buy()]).toEqual(Array(4).fill({ ok: true, value: 1 }));
  expect(shop().count()).toBe(1);
});

test('a command that a crash took back is run by its retry', async () => {
  const { game, buy, shop } = await bootTill();
  void buy();
  await game.crash();
  expect([await buy(), shop().count()]).toEqual([{ ok: true, value: 1 }, 1]);
});

test('a key belongs to its caller', async () => {
  const { game, buy } = await bootTill();
  await buy();
  expect(await game.as(bo).run(Buy, {}, key)).toBe(2);
  expect(await game.as({ ...ada, kind: 'api-key' }).run(Buy, {}, key)).toBe(3);
});

test('other input or another command under the key is refused, but the order of fields is not', async () => {
  const { game, buy, count } = await bootTill();
  await buy({ a: 1, b: 2 });
  expect(await buy({ b: 2, a: 1 })).toMatchObject({ ok: true });
  expect(await buy({ a: 1, b: 3 })).toMatchObject({ code: 'core.key-reused' });
  expect(await game.as(ada).attempt('shop.rent', { a: 1, b: 2 }, key)).toMatchObject({
    code: 'core.key-reused',
  });
  expect(count()).toBe(1);
});

test("a handler's refusal is the answer for good, while a bug leaves the key free", async () => {
  const { buy, count, till } = await bootTill();
  till.onSale = boom;
  expect(await buy()).toMatchObject({ code: 'core.internal' });
  till.onSale = () => {
    throw new Refusal('shop.closed', 'Closed.');
  };
  expect(await buy()).toMatchObject({ code: 'shop.closed' });
  till.onSale = () => undefined;
  expect(await buy()).toEqual({ ok: false, code: 'shop.closed', message: 'Closed.' });
  expect(count()).toBe(0);
});

test('the rate limit neither blocks a retry nor uses up a key', async () => {
  const { game, buy } = await bootTill({ core: { commandsPerSecond: 1, commandBurst: 1 } });
  const next = { idempotencyKey: 'order 2' };
  expect([await buy(), await buy(), await buy({}, next)]).toMatchObject([
    { value: 1 },
    { value: 1 },
    { code: 'core.rate-limited' },
  ]);
  await game.advance(1000);
  expect(await buy({}, next)).toMatchObject({ value: 2 });
});

test('a key is kept for a day of play, whatever the real clock says, and is then free', async () => {
  const { game, buy } = await bootTill();
  await buy();
  await game.restart({ downForMs: 365 * 24 * HOUR_MS });
  await game.advance(24 * HOUR_MS - 1000);
  expect(await buy()).toMatchObject({ value: 1 });
  await game.advance(2000);
  expect(await buy()).toMatchObject({ value: 2 });
});

test('retries past the rate have a rate of their own', async () => {
  const { buy } = await bootTill({ core: { commandsPerSecond: 1, commandBurst: 2 } });
  const outcomes = await Promise.all(Array.from({ length: 6 }, () => buy()));
  expect(outcomes.map(({ value, code }) => value ?? code)).toEqual([
    1,
    1,
    1,
    1,
    'core.rate-limited',
    'core.rate-limited',
  ]);
});

test.each(['', 'x'.repeat(201), 'clé', 'a\nb'])(
  'a malformed key is refused (%#)',
  async (idempotencyKey) => {
    const { buy, count } = await bootTill();
    expect(await buy({}, { idempotencyKey })).toMatchObject({ code: 'core.invalid-input' });
    expect(count()).toBe(0);
  },
);

test('an API key has its own idempotency keys for each character that it acts for', async () => {
  const Whose = defineCommand({ name: 'shop.whose', description: 'Whose', output: z.string() });
  const { game } = await bootShop(({ commands }) =>
    commands.handle(Whose, ({ actor }) => actor.characterId),
  );
  const ask = (characterId) =>
    game.as({ kind: 'api-key', id: 'key', characterId }).run(Whose, {}, { idempotencyKey: '1' });
  expect([await ask('ada'), await ask('bo')]).toEqual(['ada', 'bo']);
});

test('a key is honoured through a day of play and a restart, from no row in memory', async () => {
  const { game, buy } = await bootTill();
  await game.advance(5 * HOUR_MS);
  await buy();
  await game.advance(24 * HOUR_MS - 120_000);
  await game.restart();
  expect(await buy()).toMatchObject({ value: 1 });
  expect(Object.keys(game.kernel.snapshot()).sort()).toEqual(['core.tables', 'shop.stock']);
});

test("a retry that is read from the disk keeps its place among its caller's commands", async () => {
  const { buy, till } = await bootTill();
  await buy();
  const order = [];
  till.onSale = () => order.push('new');
  await Promise.all([
    buy().then(() => order.push('retry')),
    buy({}, {}),
    buy({}, { idempotencyKey: 'two' }),
    buy({}, { idempotencyKey: 'two' }),
  ]);
  expect(order.filter((each) => each === 'new')).toHaveLength(2);
  expect(await buy({}, { idempotencyKey: 'two' })).toMatchObject({ value: 3 });
});

test('a long answer that is given again and again is stored once, and each retry gets it', async () => {
  const Help = defineCommand({ name: 'shop.help', description: 'Help', output: z.string() });
  const text = 'help '.repeat(1000);
  const { game } = await bootShop(({ commands }) => commands.handle(Help, () => text));
  const ask = (number) => game.as(ada).run(Help, {}, { idempotencyKey: `key ${number}` });
  for (let number = 0; number < 100; number++) await ask(number);
  const stored = JSON.stringify(game.journal);
  expect(stored.length).toBeLessThan(text.length + 100 * 400);
  await game.crash();
  expect([await ask(0), await ask(99), JSON.stringify(game.journal)]).toEqual([text, text, stored]);
});

test('a receipt that is stored as a row is honoured for its day, and then deleted', async () => {
  const storage = new MemoryStorage();
  const { game, buy } = await bootTill({}, storage);
  await buy();
  const entry = storage.entries.at(-1);
  const id = JSON.stringify(['player', 'a', 'order 1']);
  const row = { ...entry.facts[0][1], id, minute: Math.floor(entry.realTimeMs / 60_000) };
  Object.assign(entry, { facts: [], changes: [...entry.changes, ['core.receipts', id, row]] });
  await game.crash({ downForMs: 23 * HOUR_MS });
  expect(await buy()).toMatchObject({ value: 1 });
  await game.advance(HOUR_MS + 180_000);
  expect(game.kernel.snapshot()).not.toHaveProperty(['core.receipts']);
  expect(await buy()).toMatchObject({ value: 2 });
});
