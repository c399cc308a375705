import fc from 'fast-check';
import { assert, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Refusal, defineView } from '../../index.ts';
import { ada, bo, bootShop } from '../../boot/town.fixture.ts';
import { keyFrom, memo } from './memo.ts';
import { Listener, Topic, Tracker } from '../../state/tracking.ts';

const Apples = defineView({ name: 'shop.apples', output: z.int() });

async function countingShop() {
  const shop = await bootShop();
  const compute = vi.fn((id: string) => {
    const count = shop.stock.get(id)?.count ?? 0;
    if (count === 13) throw new Refusal('shop.unlucky', 'Not thirteen.');
    return count;
  });
  const countOf = shop.views.memo(compute);
  shop.views.provide(Apples, () => countOf('apple'));
  const stockUp = async (id: string, count: number) => {
    shop.change(() => shop.stock.put({ id, count }));
    await shop.game.advance(0);
  };
  return { ...shop, compute, countOf, stockUp };
}

test('watchers share one result, which follows what it read and nothing else', async () => {
  const { game, compute, stockUp } = await countingShop();
  const watches = [await game.as(ada).watch(Apples), await game.as(bo).watch(Apples)];
  await stockUp('pear', 1);
  expect(compute).toHaveBeenCalledOnce();
  await stockUp('apple', 13);
  await stockUp('apple', 2);
  for (const { updates } of watches)
    expect(updates).toMatchObject([{ value: 0 }, { code: 'shop.unlucky' }, { value: 2 }]);
});

test('a view does not run again for a result that came out equal', async () => {
  const { game, views, stock, stockUp } = await countingShop();
  const Shelf = defineView({ name: 'shop.shelf', output: z.boolean() });
  const statusOf = views.memo((id: string, _locale: string | undefined) => ({
    isInStock: [(stock.get(id)?.count ?? 0) > 0],
  }));
  const select = vi.fn(() => statusOf('apple', undefined).isInStock[0]);
  views.provide(Shelf, select);
  const { updates } = await game.as(ada).watch(Shelf);
  for (const count of [1, 2, 3, 0]) await stockUp('apple', count);
  expect(updates.map(({ value }) => value)).toEqual([false, true, false]);
  expect(select).toHaveBeenCalledTimes(3);
});

test('a result that was changed in place counts as changed', async () => {
  const { game, views } = await bootShop();
  const Queue = defineView({
    name: 'shop.queue',
    output: z.object({ all: z.array(z.object({ names: z.array(z.string()) })) }),
  });
  const [signal, queue] = [views.signal(), Object.freeze({ names: ['Ada'] })];
  const namesOf = views.memo(() => (signal.read(), queue.names));
  views.provide(Queue, () => (namesOf(''), { all: [queue] }));
  const { updates } = await game.as(ada).watch(Queue);
  queue.names.push('Bo');
  signal.changed();
  await game.advance(0);
  expect(updates.at(-1)).toEqual({ ok: true, value: { all: [{ names: ['Ada', 'Bo'] }] } });
});

test('a frozen item is the same object for every watcher, and still loses what the schema lacks', async () => {
  const { game, views, stock, stockUp } = await countingShop();
  const Wares = defineView({
    name: 'shop.wares',
    output: z.object({ wares: z.array(z.object({ id: z.string() })), total: z.int() }),
  });
  await stockUp('apple', 1);
  views.provide(Wares, () => ({ wares: stock.all(), total: 1, secret: 'x' }));
  const [first, second] = [await game.as(ada).view(Wares), await game.as(bo).view(Wares)];
  expect(first).toEqual({ wares: [{ id: 'apple' }], total: 1 });
  expect(first.wares[0]).toBe(second.wares[0]);
});

test('a transaction sees its own writes, and leaves nothing of them when it rolls back', async () => {
  const { game, change, countOf, stock } = await countingShop();
  await game.as(ada).watch(Apples);
  const seen: number[] = [];
  expect(() =>
    change(() => {
      stock.put({ id: 'apple', count: 5 });
      seen.push(countOf('apple'));
      throw new Error('Taken back.');
    }),
  ).toThrow('Taken back.');
  expect(seen).toEqual([5]);
  expect((await game.as(bo).watch(Apples)).updates).toEqual([{ ok: true, value: 0 }]);
});

test('memos of memos stay right through any changes, and let go when their observers do', () => {
  const index = fc.nat(3);
  const step = fc.record({ cell: index, value: index, reader: index, forgets: fc.boolean() });
  const property = fc.property(fc.array(step, { minLength: 20 }), (steps) => {
    const tracker = new Tracker();
    const topic = new Topic(tracker);
    const cells = [0, 1, 2, 3];
    const cellAt = (key: number) => (topic.read(key), cells[key] ?? 0);
    const pointedAt = memo(tracker, (key) => cellAt(cellAt(Number(key))));
    const sum = memo(tracker, (key) => pointedAt(key) + pointedAt(String(cellAt(Number(key)))));
    const plainly = (key: number) => cellAt(cellAt(key)) + cellAt(cellAt(cellAt(key)));
    const held = new Map<number, number>();
    const notified = new Set<number>();
    const observers = cells.map((_, key) => new Listener(() => notified.add(key)));

    for (const { cell, value, reader, forgets } of steps) {
      cells[cell] = value;
      topic.changed(cell);
      const observer = observers[reader];
      assert(observer);
      if (forgets) {
        observer.forget();
        held.delete(reader);
      } else {
        const read = () => cellAt(reader) + sum(String(reader)) + pointedAt('0');
        held.set(reader, tracker.track(observer, read));
      }
      // Some doubts are left for a later step.
      for (const key of notified)
        if (key !== value && notified.delete(key) && observers[key].isOutdated()) held.delete(key);
      for (const [key, result] of held)
        if (!notified.has(key)) expect(result).toBe(cellAt(key) + plainly(key) + cellAt(cellAt(0)));
    }
    for (const observer of observers) observer.forget();
    expect(topic.isWatched).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an urgent change stops going round memos that read each other', () => {
  const tracker = new Tracker();
  const topic = new Topic(tracker);
  const allyOf = memo(tracker, (id) => (topic.read(id), allyOf(id === 'a' ? 'b' : 'a')));
  let heardCount = 0;
  const watch = new Listener(() => heardCount++);
  expect(() => tracker.track(watch, () => allyOf('a'))).toThrow('depends on itself');
  tracker.isUrgent = true;
  topic.changed('b');
  expect(heardCount).toBe(1);
});

test('numbers tell results apart, and a key that could not is refused', () => {
  const tracker = new Tracker();
  const pageOf = memo(tracker, (id, page) => `${id} ${page}`);
  const read = () => [pageOf('a', 1), pageOf('a', 2)];
  expect(tracker.track(new Listener(() => undefined), read)).toEqual(['a 1', 'a 2']);
  expect(['a', 'b'].map((...parts) => keyFrom(parts))).toEqual([['a'], ['b']]);
  expect(() => keyFrom([{ characterId: 'a' }])).toThrow('Give it an id');
});
