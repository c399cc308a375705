import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  defineCancellableEvent,
  defineCommand,
  defineMessage,
  type Cancellable,
} from '../../index.ts';
import { Sold, ada, boom, bootShop, type Shop } from '../../boot/town.fixture.ts';

const Selling = defineCancellableEvent('shop.selling', z.object({ count: z.int() }));
const one = { count: 1 };

test('an event goes ahead unless cancel is called, whatever its subscribers return', async () => {
  const { events } = await bootShop();
  for (const answer of [false, true, 'no', { isCancelled: true }])
    events.subscribe(Selling, () => answer);
  const { count, isCancelled, cancellationReason } = events.publish(Selling, one);
  expect([count, isCancelled, cancellationReason]).toEqual([1, false, undefined]);
});

test('later subscribers still see a cancelled event, and the reason is logged', async () => {
  const { game, events } = await bootShop();
  const seen: unknown[] = [];
  events.subscribe(Selling, ({ cancel }) => cancel('Closed.'));
  events.subscribe(Selling, ({ isCancelled, cancellationReason }) =>
    seen.push(isCancelled, cancellationReason),
  );
  const { isCancelled, cancellationReason } = events.publish(Selling, one);
  expect([isCancelled, cancellationReason]).toEqual([true, 'Closed.']);
  expect(seen).toEqual([true, 'Closed.']);
  expect(game.logs.at(-1)).toMatchObject({
    module: 'shop',
    message: 'shop.selling was cancelled',
    fields: { reason: 'Closed.' },
  });
});

test('an empty reason still cancels', async () => {
  const { events } = await bootShop();
  events.subscribe(Selling, ({ cancel }) => cancel(''));
  expect(() => events.propose(Selling, one)).toThrow(
    expect.objectContaining({ code: 'core.cancelled' }),
  );
});

test('a subscriber can neither edit the event, undo a cancel, nor cancel afterwards', async () => {
  const { events } = await bootShop();
  const late = events.publish(Selling, one);
  late.cancel('Too late.');
  expect(late.isCancelled).toBe(false);

  events.subscribe(Selling, ({ cancel }) => cancel('Closed.'));
  events.subscribe(Selling, (event) => [
    Reflect.set(event, 'isCancelled', false),
    Reflect.set(event, 'count', 9),
  ]);
  const { isCancelled, count } = events.publish(Selling, one);
  expect([isCancelled, count]).toEqual([true, 1]);
});

test("a cancel stops the action, and its reason reaches the player in the player's language", async () => {
  const Sell = defineCommand({ name: 'shop.sell', description: 'Sell' });
  const locales = { fr: { 'shop.closed': 'Fermé.' } };
  const { game, add, commands, count, events } = await bootShop(undefined, { locales });
  commands.handle(Sell, () => {
    events.propose(Selling, one);
    add();
  });
  const release = events.subscribe(Selling, ({ cancel }) =>
    cancel(defineMessage('shop.closed', 'Closed.')()),
  );
  expect(await game.as({ ...ada, locale: 'fr' }).attempt(Sell)).toEqual({
    ok: false,
    code: 'core.cancelled',
    message: 'Fermé.',
  });
  release();
  await game.as(ada).run(Sell);
  expect(count()).toBe(1);
  expect(game.journal.flatMap(({ facts }) => facts)).toEqual([]);
});

const FAULTS = Object.entries<(shop: Shop) => (event: Cancellable) => unknown>({
  throws: () => boom,
  writes:
    ({ add }) =>
    () =>
      add(),
  'writes in a transaction':
    ({ add, change }) =>
    () =>
      change(add),
  'publishes a fact':
    ({ events }) =>
    () =>
      events.publish(Sold, one),
  'sends a notice':
    ({ notices }) =>
    () =>
      notices.toast('everyone', 'Hello'),
  'sets a timer':
    ({ clock }) =>
    () =>
      clock.after(0, boom),
  'waits for the commit':
    ({ store }) =>
    () =>
      store.afterCommit(boom),
  'is async':
    () =>
    async ({ cancel }) =>
      cancel('No.'),
  'returns a promise': () => () => Promise.reject(new Error('late')),
});

test.each(FAULTS)(
  'a guard that %s is logged, and cancels only if it fails closed',
  async (_, guardFor) => {
    for (const options of [{}, { onError: 'cancel' } as const]) {
      const { game, change, count, errors, events, shop } = await bootShop();
      const next = vi.fn();
      events.subscribe(Selling, guardFor(shop()), options);
      events.subscribe(Selling, next);
      change(() => expect(events.publish(Selling, one).isCancelled).toBe('onError' in options));
      await game.advance(1);
      expect(next).toHaveBeenCalledOnce();
      expect(errors()).toEqual([expect.stringContaining('of shop.selling failed in shop')]);
      expect([count(), game.facts(Sold), game.sentNotices]).toEqual([0, [], []]);
    }
  },
);

test('guards that publish each other for ever are cut and named once', async () => {
  const { errors, events } = await bootShop();
  events.subscribe(Selling, function echo() {
    events.publish(Selling, one);
    events.publish(Selling, one);
  });
  expect(events.publish(Selling, one).isCancelled).toBe(false);
  expect(errors()).toEqual([expect.stringMatching(/runaway chain.*echo of shop\.selling/)]);
});
