import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { EventBus, Refusal, defineEvent } from '../../index.ts';
import { Sold, boom, bootShop, coreOf, moduleOf, pending } from '../../boot/town.fixture.ts';

const one = { count: 1 };
const ATOMIC = { delivery: 'atomic' } as const;

test('anyone may observe an event by its name, with no dependency on its publisher', async () => {
  const heard = vi.fn();
  const Copy = defineEvent('shop.sold', z.object({ count: z.int() }));
  const Tax = moduleOf('tax', {
    initialize: (services) => void coreOf(services).events.subscribe(Copy, heard),
  });
  const { events } = await bootShop(undefined, { modules: [Tax] });
  events.publish(defineEvent('shop.other', z.null()), null);
  events.publish(Sold, one);
  expect(heard.mock.calls).toEqual([[one]]);
});

test('the bus is not global: two worlds hear nothing of each other', async () => {
  const [here, there] = [await bootShop(), await bootShop()];
  const heard = vi.fn();
  here.events.subscribe(Sold, heard);
  there.events.publish(Sold, one);
  expect(heard).not.toHaveBeenCalled();
});

test('a fact is a frozen copy that cannot be cancelled, and gives the publisher no answer', async () => {
  const { events } = await bootShop();
  const heard = vi.fn((_fact: object) => false);
  events.subscribe(Sold, heard);
  expect(events.publish(Sold, one)).toBeUndefined();
  const fact = heard.mock.calls[0]?.[0];
  expect([Object.isFrozen(fact), Object.isFrozen(one)]).toEqual([true, false]);
  expect(fact).not.toHaveProperty('cancel');
});

test("a payload that does not fit is the publisher's bug", async () => {
  const { events } = await bootShop();
  expect(() => events.publish(Sold, { count: 0.5 })).toThrow(
    'The payload of shop.sold does not fit its schema. count:',
  );
});

test('a throw or a rejection is logged with its handler and module, and stops nobody', async () => {
  const Tax = moduleOf('tax', {
    initialize(services) {
      const { events } = coreOf(services);
      events.subscribe(Sold, function levy() {
        boom();
      });
      events.subscribe(Sold, async function report() {
        boom();
      });
      events.subscribe(Sold, () => Promise.reject(null));
    },
  });
  const { game, errors, events } = await bootShop(undefined, { modules: [Tax] });
  const last = vi.fn();
  events.subscribe(Sold, last);
  events.publish(Sold, one);
  expect(last).toHaveBeenCalledOnce();
  await game.advance(0);
  expect(errors()).toEqual([
    'The subscriber levy of shop.sold failed in tax: boom',
    'The subscriber report of shop.sold failed in tax: boom',
    'The unnamed subscriber of shop.sold failed in tax: A value that is no Error was thrown: null',
  ]);
  expect(game.facts(Sold)).toEqual([one]);
});

test('publish starts an async subscriber and does not wait for it', async () => {
  const { game, add, change, count, events } = await bootShop();
  const outside = pending();
  events.subscribe(Sold, async () => {
    add();
    await outside.promise;
    change(add);
  });
  events.publish(Sold, one);
  expect(count()).toBe(1);
  outside.resolve();
  await game.advance(0);
  expect(count()).toBe(2);
});

test("unsubscribe removes a sync or async handler, is safe twice, and leaves another module's", async () => {
  const { game, events } = await bootShop();
  const heard = vi.fn();
  for (const handler of [() => heard(), async () => heard()]) {
    heard.mockClear();
    events.unsubscribe(Sold, handler);
    game.service(EventBus).subscribe(Sold, handler);
    events.subscribe(Sold, handler);
    events.unsubscribe(Sold, handler);
    events.unsubscribe(Sold, handler);
    events.publish(Sold, one);
    game.service(EventBus).unsubscribe(Sold, handler);
    events.publish(Sold, one);
    expect(heard).toHaveBeenCalledOnce();
  }
});

test.each([{}, ATOMIC])('a publish reaches its current subscribers only (%o)', async (options) => {
  const { events } = await bootShop();
  const [added, removed, kept] = [vi.fn(), vi.fn(), vi.fn()];
  const rearrange = () => {
    events.unsubscribe(Sold, rearrange);
    events.unsubscribe(Sold, removed);
    events.subscribe(Sold, added, options);
  };
  for (const handler of [rearrange, removed, kept]) events.subscribe(Sold, handler, options);
  events.publish(Sold, one);
  expect([added, removed, kept].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1]);
});

test('a subscriber runs after the commit, and never after a rollback', async () => {
  const { add, change, count, events } = await bootShop();
  const seen: number[] = [];
  events.subscribe(Sold, () => seen.push(count()));
  expect(() => change(() => [events.publish(Sold, one), boom()])).toThrow('boom');
  change(() => [events.publish(Sold, one), add(), add()]);
  expect(seen).toEqual([2]);
});

test('each subscriber has a transaction of its own, which names its cause', async () => {
  const { game, add, change, events, stock } = await bootShop();
  events.subscribe(Sold, () => [add('pear'), boom()]);
  events.subscribe(Sold, () => add('plum'));
  change(() => [add('apple'), events.publish(Sold, one)]);
  await game.advance(0);
  expect(stock.all().map(({ id }) => id)).toEqual(['apple', 'plum']);
  const [sale, reaction] = game.journal.slice(-2);
  expect(sale?.cause).toBeNull();
  expect(reaction).toMatchObject({
    reason: 'shop.sold',
    cause: sale?.sequence,
    actor: { kind: 'system', id: 'shop' },
  });
});

test("an atomic subscriber's writes are in the publisher's commit", async () => {
  const { game, add, change, events } = await bootShop();
  events.subscribe(Sold, () => add('key'), ATOMIC);
  change(() => [add('car'), events.publish(Sold, one)]);
  await game.advance(0);
  expect(game.journal.at(-1)?.changes.map(([, id]) => id)).toEqual(['car', 'key']);
});

test.each([
  [
    'refusal',
    () => {
      throw new Refusal('shop.full', 'Full.');
    },
    'Full.',
    0,
  ],
  ['bug', boom, 'incident', 1],
  ['promise', () => Promise.resolve(), 'incident', 1],
])(
  "an atomic subscriber's %s rolls the publisher back, even if it is caught",
  async (_, fail, message, errorCount) => {
    const { game, add, change, count, errors, events } = await bootShop();
    const after = vi.fn();
    events.subscribe(Sold, after);
    events.subscribe(Sold, fail, ATOMIC);
    const sell = () => {
      add();
      expect(() => events.publish(Sold, one)).toThrow(message);
    };
    expect(() => change(sell)).toThrow(Refusal);
    await game.advance(0);
    expect([count(), game.facts(Sold), after.mock.calls]).toEqual([0, [], []]);
    expect(errors()).toHaveLength(errorCount);
  },
);

test("an atomic subscriber's throw takes back only the savepoint that published", async () => {
  const { add, change, events, stock } = await bootShop();
  events.subscribe(Sold, boom, ATOMIC);
  change(() => {
    add('apple');
    expect(() => change(() => [add('pear'), events.publish(Sold, one)])).toThrow(Refusal);
  });
  expect(stock.all().map(({ id }) => id)).toEqual(['apple']);
});

test('an async function cannot subscribe atomically', async () => {
  const { events } = await bootShop();
  expect(() => events.subscribe(Sold, async () => undefined, ATOMIC)).toThrow(
    'must be synchronous',
  );
});

test.each(['loop', 'fork', 'async loop'])(
  'a runaway %s is cut and named, and the bus carries on',
  async (shape) => {
    const { game, errors, events } = await bootShop();
    const again = () => events.publish(Sold, one);
    const echo = () => {
      if (shape === 'async loop') return Promise.resolve().then(again);
      if (shape === 'fork') again();
      return again();
    };
    events.subscribe(Sold, echo);
    again();
    await game.advance(0);
    expect(errors()).toEqual([
      expect.stringContaining(
        'A runaway chain of events was cut: The subscriber echo of shop.sold (shop)',
      ),
    ]);

    events.unsubscribe(Sold, echo);
    const heard = vi.fn();
    events.subscribe(Sold, heard);
    again();
    expect(heard).toHaveBeenCalledOnce();
  },
);

test('a runaway chain of atomic subscribers is cut, named and rolled back', async () => {
  const { add, count, errors, events } = await bootShop();
  events.subscribe(
    Sold,
    function echo() {
      add();
      events.publish(Sold, one);
    },
    ATOMIC,
  );
  expect(() => events.publish(Sold, one)).toThrow(Refusal);
  expect(count()).toBe(0);
  expect(errors()).toEqual([expect.stringMatching(/runaway chain.*echo of shop\.sold/)]);
});

test('many facts from one commit are no runaway', async () => {
  const { add, change, count, errors, events } = await bootShop();
  events.subscribe(Sold, () => add());
  change(() => Array.from({ length: 1000 }, () => events.publish(Sold, one)));
  expect([count(), errors()]).toEqual([1000, []]);
});
