import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Refusal, defineTimer } from '../../index.ts';
import { Sold, boom, bootShop } from '../../boot/town.fixture.ts';

const Delivery = defineTimer({
  name: 'shop.delivery',
  payload: z.object({ item: z.string().min(1) }),
});

async function bootDeliveries() {
  const arrived = vi.fn((_nowMs: number): unknown => undefined);
  const town = await bootShop(({ add, clock }) =>
    clock.handle(Delivery, ({ item }) => {
      add(item);
      arrived(clock.now());
    }),
  );
  const order = (afterMs: number, key?: string) =>
    town.shop().clock.schedule(Delivery, { key, afterMs, payload: { item: 'apple' } });
  return { ...town, arrived, order, times: () => arrived.mock.calls.flat() };
}

test.each(['restart', 'crash'] as const)(
  'a deadline fires once, at its world time, across a %s',
  async (end) => {
    const { game, order, shop, times } = await bootDeliveries();
    const key = order(5000);
    await game.advance(1000);
    await game[end]({ downForMs: 60_000 });
    expect(shop().clock.dueAt(Delivery, key)).toBe(5000);
    await game.advance(10_000);
    await game[end]();
    await game.advance(10_000);
    expect([times(), shop().count(), shop().clock.dueAt(Delivery, key)]).toEqual([
      [5000],
      1,
      undefined,
    ]);
  },
);

test('a key can be moved or cancelled, and deadlines without one are apart', async () => {
  const { game, clock, order, times } = await bootDeliveries();
  for (const [afterMs, key] of [
    [10, 'moved'],
    [40, 'moved'],
    [20, 'cancelled'],
    [30],
    [30],
  ] as const)
    order(afterMs, key);
  expect([clock.cancel(Delivery, 'cancelled'), clock.cancel(Delivery, 'cancelled')]).toEqual([
    true,
    false,
  ]);
  await game.advance(100);
  expect(times()).toEqual([30, 30, 40]);
});

test('a rollback takes back a schedule, a move and a cancel', async () => {
  const { game, change, clock, order, times } = await bootDeliveries();
  order(10, 'a');
  order(20, 'b');
  expect(() =>
    change(() => [order(5), order(50, 'a'), clock.cancel(Delivery, 'b'), boom()]),
  ).toThrow('boom');
  await game.advance(100);
  expect(times()).toEqual([10, 20]);
});

test('a handler can schedule its own key again, and cancel one that is due with it', async () => {
  const { game, arrived, clock, order, times } = await bootDeliveries();
  arrived.mockImplementationOnce(() => [order(10, 'a'), clock.cancel(Delivery, 'b')]);
  order(10, 'a');
  order(10, 'b');
  await game.advance(100);
  expect(times()).toEqual([10, 20]);
});

test.each(['the handler', 'an atomic subscriber'])(
  'after a bug in %s, the deadline is retried with back-off, also after a restart',
  async (where) => {
    const { game, arrived, count, errors, events, order, shop, times } = await bootDeliveries();
    events.subscribe(Sold, boom, { delivery: 'atomic' });
    arrived.mockImplementation(() =>
      where === 'the handler' ? boom() : events.publish(Sold, { count: 1 }),
    );
    order(10, 'a');
    await game.advance(1000);
    expect([count(), times()]).toEqual([0, [10, 110, 310, 710]]);
    expect(errors().at(-1)).toContain('shop.delivery, which will be retried');
    arrived.mockReset();
    await game.restart();
    await game.advance(0);
    expect(shop().count()).toBe(1);
  },
);

test("a deadline outlasts an atomic subscriber's refusal", async () => {
  const { game, arrived, count, errors, events, order } = await bootDeliveries();
  const refuse = () => {
    throw new Refusal('shop.unpaid', 'Pay first.');
  };
  const stopRefusing = events.subscribe(Sold, refuse, { delivery: 'atomic' });
  arrived.mockImplementation(() => events.publish(Sold, { count: 1 }));
  order(10, 'a');
  await game.advance(200);
  expect([count(), errors().at(-1)]).toEqual([0, expect.stringContaining('will be retried')]);
  stopRefusing();
  await game.advance(200);
  expect(count()).toBe(1);
});

test('a refusal rolls back and ends the deadline, with a warning', async () => {
  const { game, arrived, clock, count, errors, order } = await bootDeliveries();
  arrived.mockImplementation(() => {
    throw new Refusal('shop.closed', 'Closed.');
  });
  order(10, 'a');
  await game.advance(10);
  expect([count(), clock.dueAt(Delivery, 'a'), errors()]).toEqual([0, undefined, []]);
  expect(game.logs).toContainEqual({
    level: 'warn',
    module: 'shop',
    message: 'The timer shop.delivery:a was refused with shop.closed, and is dropped: Closed.',
  });
});

test('a deadline that passes while nothing handles it fires when its handler is back', async () => {
  const { game, clock } = await bootShop();
  clock.schedule(Delivery, { afterMs: 10, payload: { item: 'apple' } });
  await game.advance(100);
  const handler = vi.fn();
  clock.handle(Delivery, handler);
  await game.advance(0);
  expect(handler.mock.calls).toEqual([[{ item: 'apple' }]]);
});

test('a bad payload or delay, or an async handler, is refused', async () => {
  const { clock } = await bootShop();
  expect(() => clock.schedule(Delivery, { afterMs: 1, payload: { item: '' } })).toThrow(
    'does not fit its schema',
  );
  expect(() => clock.schedule(Delivery, { afterMs: NaN, payload: { item: 'a' } })).toThrow(
    RangeError,
  );
  expect(() => clock.handle(Delivery, async () => undefined)).toThrow('must be synchronous');
});
