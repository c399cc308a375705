import { expect, test } from 'vitest';
import { z } from 'zod';
import { Refusal, defineCommand } from '../index.ts';
import { ada, bo, boom, bootShop } from '../kernel/town.fixture.ts';

const Buy = defineCommand({
  name: 'shop.buy',
  description: 'Buy',
  input: z.object({ a: z.int().optional(), b: z.int().optional() }),
  output: z.int(),
});
const key = { idempotencyKey: 'order 1' };
const HOUR_MS = 3_600_000;

async function bootTill(settings = {}) {
  const till = { onSale: (): unknown => undefined };
  const town = await bootShop(
    ({ add, commands, count }) => {
      for (const name of ['shop.buy', 'shop.rent'])
        commands.handle({ ...Buy, name }, () => (add(), till.onSale(), count()));
    },
    { settings },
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
  expect(game.journal.at(-1)?.changes.map(([table]) => table)).toEqual([
    'shop.stock',
    'core.receipts',
  ]);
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

test('a key is kept for a day of real time, and then swept', async () => {
  const { game, buy } = await bootTill();
  await buy();
  await game.restart({ downForMs: 24 * HOUR_MS - 120_000 });
  await game.advance(120_000);
  expect(await buy()).toMatchObject({ value: 1 });
  await game.advance(120_000);
  expect(game.kernel.snapshot()).not.toHaveProperty(['core.receipts']);
  expect(await buy()).toMatchObject({ value: 2 });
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
