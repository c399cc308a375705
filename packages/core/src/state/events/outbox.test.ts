import { expect, test, vi } from 'vitest';
import { SlowStorage, Sold, boom, bootShop, pending } from '../../boot/town.fixture.ts';
import type { DurableDelivery } from '../../api/events.ts';

type Handler = (fact: { count: number }, delivery: DurableDelivery) => unknown;

async function bootWebhook(handler: Handler = () => undefined) {
  const storage = new SlowStorage();
  const webhook = vi.fn(handler);
  const town = await bootShop(
    ({ events }) => events.subscribe(Sold, webhook, { delivery: 'durable' }),
    { storage },
  );
  const counts = () => webhook.mock.calls.map(([{ count }]) => count);
  return { ...town, storage, webhook, counts };
}

test('a fact is delivered only once it is on disk, and never after a rollback', async () => {
  const { game, change, counts, events, storage } = await bootWebhook();
  const write = storage.holdNextWrite();
  expect(() => change(() => [events.publish(Sold, { count: 1 }), boom()])).toThrow('boom');
  events.publish(Sold, { count: 2 });
  await game.advance(0);
  expect(counts()).toEqual([]);
  write.resolve();
  await game.advance(0);
  expect(counts()).toEqual([2]);
});

test('a fact that could not be stored is never delivered', async () => {
  const { game, counts, events, storage } = await bootWebhook();
  const write = storage.holdNextWrite();
  events.publish(Sold, { count: 1 });
  await game.advance(0);
  write.reject(new Error('disk full'));
  await game.advance(0);
  await game.crash();
  await game.advance(0);
  expect(counts()).toEqual([]);
});

test('a failure is tried again with growing waits under one id, and later facts keep their turn', async () => {
  const { game, counts, errors, events, webhook } = await bootWebhook(
    async ({ count }, { attempt }) => {
      if (count === 1 && attempt < 3) boom();
    },
  );
  for (const count of [1, 2]) events.publish(Sold, { count });
  await game.advance(2999);
  expect(counts()).toEqual([1, 1]);
  await game.advance(1);
  expect(counts()).toEqual([1, 1, 1, 2]);
  expect(new Set(webhook.mock.calls.map(([, { id }]) => id)).size).toBe(2);
  expect(errors()).toEqual(
    [1, 2].map((wait) => expect.stringContaining(`tried again in ${wait} s`)),
  );
});

test('a subscriber that hangs is tried again after its deadline', async () => {
  const { game, counts, errors, events } = await bootWebhook(
    (_, { attempt }) => attempt > 1 || pending().promise,
  );
  events.publish(Sold, { count: 1 });
  await game.advance(31_000);
  expect(counts()).toEqual([1, 1]);
  expect(errors()).toEqual([expect.stringContaining('did not finish within 30000 ms')]);
});

test.each(['crash', 'restart'] as const)(
  'an unfinished delivery is repeated after a %s, and a finished one is not',
  async (end) => {
    const { game, counts, events, shop, webhook } = await bootWebhook();
    webhook.mockImplementationOnce(() => undefined).mockImplementationOnce(() => pending().promise);
    for (const count of [1, 2, 3]) events.publish(Sold, { count });
    await game.advance(0);
    await game[end]();
    shop().events.publish(Sold, { count: 4 });
    await game.advance(0);
    expect(counts()).toEqual([1, 2, 2, 3, 4]);
    expect(webhook.mock.calls[2]?.[1]).toEqual(webhook.mock.calls[1]?.[1]);
    expect(game.kernel.snapshot()).not.toHaveProperty(['core.outbox']);
  },
);

test("a synchronous subscriber's writes take effect once, however often it is tried", async () => {
  const { game, add, count, events, webhook } = await bootWebhook();
  webhook.mockImplementation((_, { attempt }) => [add(), attempt === 1 && boom()]);
  events.publish(Sold, { count: 1 });
  await game.advance(1000);
  expect([webhook.mock.calls.length, count()]).toEqual([2, 1]);
});

test('one stuck subscriber holds up no other, and nothing collects for one that has left', async () => {
  const { game, events, webhook } = await bootWebhook(() => pending().promise);
  const other = vi.fn();
  const release = events.subscribe(Sold, other, { delivery: 'durable' });
  for (const count of [1, 2]) events.publish(Sold, { count });
  await game.advance(0);
  expect([webhook.mock.calls.length, other.mock.calls.length]).toEqual([1, 2]);
  release();
  events.publish(Sold, { count: 3 });
  expect(game.kernel.snapshot()['core.outbox']).toHaveLength(3);
});
