import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bootKernel, type Work } from '../../host.ts';
import { CharacterLocators, CommandGates, Refusal, defineCommand } from '../../index.ts';
import { plainHost } from '../../boot/host.fixture.ts';
import { Stock, ada, boom, bootShop, coreOf, moduleOf, pending } from '../../boot/town.fixture.ts';

const Quote = defineCommand({
  name: 'shop.quote',
  description: 'Ask a supplier',
  input: z.object({ size: z.int().optional() }),
  output: z.int(),
});
const key = { idempotencyKey: 'quote' };

async function bootSupplier(deadlineMs?: number) {
  const town = await bootShop();
  const supplier = pending<number>();
  const prepare = vi.fn(() => supplier.promise);
  town.commands.handle(Quote, {
    prepare,
    deadlineMs,
    decide: ({ prepared }) => (town.add(), prepared + town.count()),
  });
  return { ...town, supplier, prepare, caller: town.game.as(ada) };
}

test('play goes on during prepare, and decide sees its answer and the world as it is then', async () => {
  const { game, add, caller, change, supplier } = await bootSupplier();
  const answer = caller.run(Quote);
  change(add);
  expect(await game.kernel.durable()).toBe(true);
  supplier.resolve(40);
  expect(await answer).toBe(42);
});

test.each([
  [undefined, 5000],
  [100, 100],
])(
  'past a deadline of %s it is refused, and a late answer does nothing',
  async (deadlineMs, dueMs) => {
    const { game, caller, count, supplier } = await bootSupplier(deadlineMs);
    const answered = vi.fn();
    void caller.attempt(Quote).then(answered);
    await game.advance(dueMs - 1);
    expect(answered).not.toHaveBeenCalled();
    await game.advance(1);
    supplier.resolve(1);
    await game.advance(0);
    expect(answered.mock.calls).toMatchObject([[{ code: 'core.timed-out' }]]);
    expect(count()).toBe(0);
  },
);

test.each([
  [new Refusal('shop.sold-out', 'Sold out.'), 'shop.sold-out'],
  [new Error('boom'), 'core.internal'],
])('a rejection with %s is answered as a throw from a handler is', async (error, code) => {
  const { caller, count, prepare } = await bootSupplier();
  prepare.mockRejectedValue(error);
  expect(await caller.attempt(Quote)).toMatchObject({ code });
  expect(count()).toBe(0);
});

test('prepare may not write, before or after an await', async () => {
  const { host, logs } = plainHost({ context: new AsyncLocalStorage<Work | undefined>() });
  const Shop = moduleOf('shop', {
    initialize(services) {
      const { commands, store } = coreOf(services);
      const stock = store.open(Stock);
      const write = () =>
        store.transact('restock', () => stock.put({ id: 'apple', count: 1 }).count);
      commands.handle(Quote, {
        async prepare({ input: { size } }) {
          if (size) await Promise.resolve();
          if (size !== 2) write();
        },
        decide: write,
      });
    },
  });
  const kernel = await bootKernel({ host, modules: [Shop] });
  kernel.open();
  for (const size of [0, 1])
    expect(await kernel.dispatch(ada, Quote.name, { size })).toMatchObject({
      code: 'core.internal',
    });
  expect(logs.map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining('The prepare step of shop.quote may only read')),
  );
  expect(kernel.snapshot()).not.toHaveProperty(['shop.stock']);
  expect(await kernel.dispatch(ada, Quote.name, { size: 2 })).toEqual({ ok: true, value: 1 });
});

test('the gate is passed before anything is fetched, and again afterwards', async () => {
  const { caller, count, prepare, registries, supplier } = await bootSupplier();
  const early = caller.attempt(Quote);
  registries.open(CommandGates).add(() => {
    throw new Refusal('shop.barred', 'Barred.');
  });
  const late = caller.attempt(Quote);
  supplier.resolve(1);
  expect(await Promise.all([early, late])).toMatchObject([
    { code: 'shop.barred' },
    { code: 'shop.barred' },
  ]);
  expect([prepare.mock.calls.length, count()]).toEqual([1, 0]);
});

test('a player who changes character meanwhile is refused', async () => {
  const { game, registries, supplier } = await bootSupplier();
  let playing = 'ada';
  registries.open(CharacterLocators).add(() => playing);
  const answer = game.as({ kind: 'player', id: 'a' }).attempt(Quote);
  playing = 'cy';
  supplier.resolve(1);
  expect(await answer).toMatchObject({ code: 'core.character-changed' });
});

test('a retry during prepare shares the first attempt, and other input is refused', async () => {
  const { caller, prepare, supplier } = await bootSupplier();
  const answers = [caller.run(Quote, {}, key), caller.run(Quote, {}, key)];
  expect(await caller.attempt(Quote, { size: 1 }, key)).toMatchObject({ code: 'core.key-reused' });
  supplier.resolve(40);
  expect([...(await Promise.all(answers)), await caller.run(Quote, {}, key)]).toEqual([41, 41, 41]);
  expect(prepare).toHaveBeenCalledOnce();
});

test('a failed prepare leaves the key free', async () => {
  const { caller, prepare, supplier } = await bootSupplier();
  prepare.mockImplementationOnce(boom);
  supplier.resolve(40);
  expect(await caller.attempt(Quote, {}, key)).toMatchObject({ code: 'core.internal' });
  expect(await caller.run(Quote, {}, key)).toBe(41);
});

test('a stop during prepare decides nothing', async () => {
  const { game, caller, count, supplier } = await bootSupplier();
  const answer = caller.attempt(Quote);
  await game.stop();
  supplier.resolve(1);
  expect(await answer).toMatchObject({ code: 'core.unavailable' });
  expect(count()).toBe(0);
});
