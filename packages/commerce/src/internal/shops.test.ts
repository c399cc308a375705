import { bagId } from '@applejack/inventory';
import { InteractionsView } from '@applejack/world';
import { expect, test } from 'vitest';
import { Buy, GoodsBought, Sell, ShopView, Shops } from '../index.ts';
import { bootTown, contentWith, grocer, outcomeOf } from './town.fixture.ts';

const apples = { shop: 'grocer', item: 'apple' };

test('a shop sells at one price and buys at another', async () => {
  const { game, ada, cash, counts } = await bootTown();
  expect(await ada.run(Buy, { ...apples, count: 4 })).toEqual({ total: 20 });
  const { wares, sellable } = await ada.view(ShopView, { shop: 'grocer' });
  expect(wares[0]).toMatchObject({ name: 'Apple', buyPrice: 5, sellPrice: 2, stock: 6 });
  const stackId = String(sellable[0]?.stackId);
  expect(await ada.run(Sell, { shop: 'grocer', stackId, count: 3 })).toEqual({ total: 6 });
  expect([cash()[0], counts('apple')[0]]).toEqual([1986, 1]);
  await game.stop();
});

test('one of two buyers gets the last of the stock, and shelves refill across a restart', async () => {
  const { game, ada, bo } = await bootTown();
  const race = [ada, bo].map((player) => outcomeOf(player.attempt(Buy, { ...apples, count: 10 })));
  expect(await Promise.all(race)).toEqual(['done', 'commerce.out-of-stock']);
  await game.restart();
  const stocks = [];
  for (let minute = 0; minute < 5; minute++) {
    stocks.push(game.service(Shops).stockOf('grocer', 'apple'));
    await game.advance(60_000);
  }
  expect(stocks).toEqual([0, 4, 8, 10, 10]);
  await game.stop();
});

test('a purchase that does not fit, or cannot be paid for, changes nothing', async () => {
  const { game, ada, cash } = await bootTown();
  expect((await ada.attempt(Buy, { shop: 'grocer', item: 'anvil', count: 2 })).ok).toBe(false);
  expect(await outcomeOf(ada.attempt(Buy, { shop: 'grocer', item: 'bag', count: 101 }))).toBe(
    'economy.insufficient-funds',
  );
  for (const count of [0, -1, 0.1, 1001]) {
    expect(() => game.service(Shops).buy(ada.characterId, 'grocer', 'apple', count)).toThrow(
      'whole number',
    );
  }
  expect([
    cash()[0],
    game.service(Shops).stockOf('grocer', 'anvil'),
    game.facts(GoodsBought),
  ]).toEqual([2000, 5, []]);
  await game.stop();
});

test('a shop serves only those who are there, and on duty in its jobs', async () => {
  const { game, ada, sendAway } = await bootTown();
  const buy = () => outcomeOf(ada.attempt(Buy, { shop: 'wholesaler', item: 'apple' }));
  expect(await buy()).toBe('commerce.wrong-job');
  expect(
    (await ada.view(InteractionsView)).targets.find(({ id }) => id === 'market')?.actions,
  ).toMatchObject([
    { label: 'Browse Grocer', input: { shop: 'grocer' } },
    { unavailable: 'This shop serves only those on duty as Chef.' },
  ]);
  await game.admin.run('jobs.assign', { characterId: ada.characterId, job: 'chef' });
  expect(await buy()).toBe('done');
  await sendAway(ada);
  expect(await buy()).toBe('world.not-there');
  await expect(ada.view(ShopView, { shop: 'grocer' })).rejects.toMatchObject({
    code: 'world.not-there',
  });
  await game.stop();
});

test("a shop will not buy another's goods, a full bag, or what has spoiled", async () => {
  const { game, ada, bo, give, inventory, cash } = await bootTown();
  const sell = (stackId: string, count = 1) =>
    outcomeOf(ada.attempt(Sell, { shop: 'grocer', stackId, count }));
  const [apple, bag] = [give(ada, 'apple'), give(ada, 'bag')];
  inventory().add(bagId(bag), { item: 'coin', count: 1 }, 'test');
  expect(await sell(give(bo, 'apple'))).toBe('commerce.not-carried');
  expect(await sell(give(ada, 'coin'))).toBe('commerce.not-wanted');
  expect(await sell(bag)).toBe('inventory.not-empty');
  expect(await sell(apple, 2)).toBe('inventory.not-enough');
  await game.advance(30 * 60_000);
  expect(await sell(apple)).toBe('commerce.spoiled');
  expect(cash()).toEqual([2000, 2000]);
  await game.stop();
});

const fence = (ware: object, place = 'field') => ({
  grocer,
  fence: { name: 'Fence', place, wares: [ware] },
});

test.each([
  [fence({ item: 'apple', sellPrice: 6 }), '"apple" costs $5 at grocer and fetches $6 here'],
  [fence({ item: 'apple', buyPrice: 1 }), '"apple" costs $1 at fence and fetches $2 here'],
  [fence({ item: 'coin', buyPrice: 1, sellPrice: 2 }), '"coin" costs $1 at fence'],
  [fence({ item: 'aple', buyPrice: 9 }), 'there is no "aple"'],
  [fence({ item: 'coin', buyPrice: 9 }, 'moon'), 'there is no "moon"'],
  [fence({ item: 'coin' }), 'a buyPrice, a sellPrice or both'],
])('bad shops are reported, and the last good ones stay: %#', async (shops, problem) => {
  const { game, ada } = await bootTown();
  await expect(game.reloadContent(contentWith(shops))).rejects.toThrow(problem);
  expect(await ada.run(Buy, apples)).toEqual({ total: 5 });
  await game.reloadContent(contentWith(fence({ item: 'apple', sellPrice: 5 })));
  await game.stop();
});
