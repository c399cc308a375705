import { expect, test } from 'vitest';
import {
  ClearDeliveries,
  DeliveriesQuery,
  RetryDelivery,
  SkipDelivery,
  Store,
} from '../../index.ts';
import { Sold, ada, boom } from '../../boot/town.fixture.ts';
import { Till, bootTill, tillPlugin } from '../../plugins/till.fixture.ts';

const subscribing = (...handlers) =>
  tillPlugin('hooks', ({ events }) => {
    for (const handler of handlers) events.subscribe(Sold, handler, { delivery: 'durable' });
  });

/** `a` takes the first fact and `b` fails on it, until the edit. */
async function afterEdit(before, after) {
  const town = { got: [], isDown: true };
  const take = (who) => (who === 'b' && town.isDown ? boom() : town.got.push(who));
  const { game, buy } = await bootTill([subscribing(...before(take))]);
  await buy();
  await game.advance(0);
  town.isDown = false;
  await game.loadPlugin(subscribing(...after(take)));
  await game.advance(10_000);
  expect((await game.admin.query(DeliveriesQuery)).queues).toEqual([]);
  return town.got.sort().join('');
}

test('subscribers that are reordered, or joined by a third, each get a waiting fact once', async () => {
  const before = (take) => [() => take('a'), () => take('b')];
  expect(await afterEdit(before, (take) => before(take).reverse())).toBe('ab');
  expect(await afterEdit(before, (take) => [() => take('c'), ...before(take).reverse()])).toBe(
    'ab',
  );
});

test('a subscriber keeps its queue when it is edited: by its name, or as the only one that changed', async () => {
  const before = (take) => [() => take('a'), () => take('b')];
  expect(await afterEdit(before, (take) => [() => void take('b'), () => take('a')])).toBe('ab');
  const named = await afterEdit(
    (take) => [
      function mail() {
        take('a');
      },
      function post() {
        take('b');
      },
    ],
    (take) => [
      function post() {
        return take('b');
      },
      function mail() {
        return take('a');
      },
    ],
  );
  expect(named).toBe('ab');
});

test('subscribers that cannot be told apart after an edit all get what any of them waited for', async () => {
  const alike = (order) => (take) => order.map((who) => () => take(who));
  expect(await afterEdit(alike(['a', 'b']), alike(['b', 'a']))).toBe('aab');
});

test('with no edit, subscribers that look alike keep their own queues across restarts', async () => {
  const got = [];
  const handlers = ['a', 'b'].map((who) => () => (who === 'b' ? boom() : got.push(who)));
  const { game, buy } = await bootTill([subscribing(...handlers)]);
  await buy();
  await game.advance(0);
  await game.restart();
  await game.advance(0);
  expect(got).toEqual(['a']);
});

test('the owner sees a stuck subscriber, and can retry or skip its fact', async () => {
  const got = [];
  const { game } = await bootTill([
    subscribing(({ count }) => (count === 1 ? boom() : got.push(count))),
  ]);
  const queues = async () => (
    await game.advance(0),
    (await game.admin.query(DeliveriesQuery)).queues
  );
  for (const count of [1, 2]) game.service(Till).sell(count);
  const [queue] = await queues();
  const { subscriber, nextId } = queue;
  expect(queue).toMatchObject({
    owner: 'hooks',
    event: 'shop.sold',
    waitingCount: 2,
    failedTries: 1,
    lastError: 'boom',
  });
  expect(await game.as(ada).attempt(RetryDelivery, { subscriber })).toMatchObject({
    code: 'core.forbidden',
  });
  await game.admin.run(RetryDelivery, { subscriber });
  expect(await queues()).toMatchObject([{ failedTries: 2 }]);
  await Promise.all([1, 2].map(() => game.admin.run(SkipDelivery, { subscriber, id: nextId })));
  expect([await queues(), got]).toEqual([[], [2]]);
});

test('facts that a full queue or a removed subscriber never got stay in sight until the owner clears them', async () => {
  const { game } = await bootTill([subscribing(boom)]);
  const till = game.service(Till);
  game.service(Store).transact('rush', () => {
    for (let count = 0; count < 100_003; count++) till.sell(1);
  });
  await game.removePlugin('hooks');
  till.sell(1);
  const { queues } = await game.admin.query(DeliveriesQuery);
  expect(queues).toMatchObject([{ isRunning: false, waitingCount: 100_000, missedCount: 3 }]);
  await game.admin.run(ClearDeliveries, { subscriber: queues[0].subscriber });
  expect((await game.admin.query(DeliveriesQuery)).queues).toEqual([]);
});

test('skipping a fact whose delivery hangs lets the next one through', async () => {
  const got = [];
  const { game } = await bootTill([
    subscribing(({ count }) => (count === 1 ? new Promise(() => undefined) : got.push(count))),
  ]);
  for (const count of [1, 2]) game.service(Till).sell(count);
  const [{ subscriber, nextId }] = (await game.admin.query(DeliveriesQuery)).queues;
  await game.admin.run(SkipDelivery, { subscriber, id: nextId });
  await game.advance(0);
  expect(got).toEqual([2]);
});
