import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { Store, defineTable } from '../index.ts';
import { Sold, boom, bootShop } from '../boot/town.fixture.ts';

test('a write needs a transaction, and one does not last across an await', async () => {
  const { game, add, errors, events, stock } = await bootShop();
  expect(add).toThrow('shop.stock was written outside a transaction');
  expect(() => stock.delete('apple')).toThrow('outside a transaction');
  events.subscribe(Sold, () => Promise.resolve().then(() => add()));
  events.publish(Sold, { count: 1 });
  await game.advance(0);
  expect(errors()).toEqual([expect.stringContaining('code that follows an await needs its own')]);
});

test('a transaction spans modules, gives its result, and rolls back whole', async () => {
  const { game, add, count, store } = await bootShop();
  const tills = game
    .service(Store)
    .open(defineTable({ name: 'bank.tills', row: z.object({ id: z.string() }) }));
  const both = () => [add(), tills.put({ id: 'a' })].length;
  expect(() => store.transact('sale', () => [both(), boom()])).toThrow('boom');
  expect([count(), tills.size()]).toEqual([0, 0]);
  expect(store.transact('sale', both)).toBe(2);
  expect([count(), tills.size()]).toEqual([1, 1]);
});

test('a nested transaction is a savepoint for rows, facts, timers, notices and effects', async () => {
  const { game, add, change, clock, events, notices, stock, store } = await bootShop();
  const ran: string[] = [];
  const everything = (count: number) => {
    add(`row ${count}`);
    events.publish(Sold, { count });
    clock.after(1, () => ran.push(`timer ${count}`));
    notices.toast('everyone', `toast ${count}`);
    store.afterCommit(() => ran.push(`effect ${count}`));
  };
  change(() => {
    change(() => everything(1));
    expect(() => change(() => [change(() => everything(2)), boom()])).toThrow('boom');
    everything(3);
    expect(ran).toEqual([]);
  });
  await game.advance(1);
  expect(ran).toEqual(['effect 1', 'effect 3', 'timer 1', 'timer 3']);
  expect(stock.all().map(({ id }) => id)).toEqual(['row 1', 'row 3']);
  expect(game.facts(Sold)).toEqual([{ count: 1 }, { count: 3 }]);
  expect(game.sentNotices.map((notice) => notice.payloadFor())).toMatchObject([
    { text: 'toast 1' },
    { text: 'toast 3' },
  ]);
});

test('an async function is refused unrun, and one that returns a promise is rolled back', async () => {
  const { add, count, store } = await bootShop();
  const started = vi.fn();
  const changes: (() => unknown)[] = [
    async () => started(),
    () => (add(), Promise.reject(new Error('late'))),
  ];
  for (const change of changes)
    expect(() => store.transact('sale', change)).toThrow('must be synchronous');
  expect([started.mock.calls, count()]).toEqual([[], 0]);
});

test('afterCommit runs at once with no transaction, and its throw undoes and stops nothing', async () => {
  const { add, change, count, errors, store } = await bootShop();
  const effect = vi.fn();
  store.afterCommit(effect);
  expect(effect).toHaveBeenCalledOnce();
  change(() => [add(), store.afterCommit(boom), store.afterCommit(effect)]);
  expect([count(), effect.mock.calls.length]).toEqual([1, 2]);
  expect(errors()).toEqual(['An afterCommit effect failed in shop: boom']);
});

test('a commit is one journal entry, with the last value of each row', async () => {
  const { game, add, change, clock, events, stock, store } = await bootShop();
  change(() => add('pear'));
  await game.advance(250);
  const sequence = game.journal.length + 1;
  store.transact('sale', () => [
    change(add),
    add(),
    stock.delete('pear'),
    events.publish(Sold, { count: 2 }),
  ]);
  await game.advance(0);
  expect(game.journal.slice(sequence - 1)).toEqual([
    {
      sequence,
      worldTimeMs: 250,
      realTimeMs: clock.realNow(),
      actor: { kind: 'system', id: 'shop' },
      reason: 'sale',
      cause: null,
      facts: [['shop.sold', { count: 2 }]],
      changes: [
        ['shop.stock', 'apple', { id: 'apple', count: 2 }],
        ['shop.stock', 'pear', null],
      ],
    },
  ]);
});

test('a transaction that changes nothing, and a restart, leave no entry', async () => {
  const { game, add, change, count, stock } = await bootShop();
  const entryCount = game.journal.length;
  change(() => [count(), stock.delete('nothing')]);
  expect(() => change(() => [add(), boom()])).toThrow('boom');
  await game.restart();
  expect(game.journal).toHaveLength(entryCount);
});
