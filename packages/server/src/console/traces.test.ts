import { Economy, EconomyModule, MINT, cashAccount } from '@applejack/economy';
import { Inventory, InventoryModule, carriedId } from '@applejack/inventory';
import { ItemTraceQuery, MoneyTraceQuery } from '@applejack/protocol';
import { Store } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { serveTraces } from './traces.ts';

async function boot() {
  const town = { walls: ['.....'], spawns: [{ x: 0.5, y: 0.5 }], places: [] };
  const items = { apple: { name: 'Apple', weight: 0.1, stackLimit: 10 } };
  const game = await bootGame({
    modules: [EconomyModule, InventoryModule],
    content: { 'town.yaml': { items, 'world.maps': { town } } },
    settings: { economy: { startingCash: 0 } },
  });
  serveTraces(game.kernel);
  const [ada, bo, cy] = [await game.join('Ada'), await game.join('Bo'), await game.join('Cy')];
  const inventory = game.service(Inventory);
  const stacksOf = ({ characterId }: typeof ada) =>
    inventory.contents(carriedId(characterId)).map(({ id }) => id);
  return {
    game,
    ada,
    bo,
    cy,
    inventory,
    economy: game.service(Economy),
    first: (player: typeof ada) => stacksOf(player)[0] ?? '',
    make: ({ characterId }: typeof ada, count: number, reason: string) =>
      inventory.add(carriedId(characterId), { item: 'apple', count }, reason),
    async story(stackId: string) {
      const { steps, isComplete } = await game.admin.query(ItemTraceQuery, { stackId });
      return [...steps.map(({ kind, count, reason }) => `${kind} ${count} ${reason}`), isComplete];
    },
  };
}

test('an item is followed through a gift, a split and a merge, to both of its origins', async () => {
  const { ada, bo, cy, inventory, first, make, story } = await boot();
  make(ada, 6, 'orchard');
  make(bo, 2, 'shop');
  make(cy, 9, 'unrelated');
  const half = inventory.split(first(ada), 3, { reason: 'halve' });
  inventory.give(ada.characterId, bo.characterId, half);
  make(ada, 1, 'too late to matter');
  expect(await story(first(bo))).toEqual([
    'merged 3 inventory.give',
    'split 3 halve',
    'made 2 shop',
    'made 6 orchard',
    true,
  ]);
});

test('a stack that moved whole keeps its past, also once it is gone', async () => {
  const { ada, bo, inventory, first, make, story } = await boot();
  make(ada, 4, 'orchard');
  const stackId = first(ada);
  inventory.move({ stackId, to: carriedId(ada.characterId), slot: 3 }, { reason: 'tidy' });
  inventory.give(ada.characterId, bo.characterId, stackId);
  inventory.remove(stackId, 4, 'eaten');
  expect(await story(stackId)).toEqual([
    'destroyed 4 eaten',
    'moved 4 inventory.give',
    'made 4 orchard',
    true,
  ]);
});

test('a stack that is split and merged back is followed once', async () => {
  const { ada, inventory, first, make, story } = await boot();
  make(ada, 6, 'orchard');
  const stackId = first(ada);
  inventory.merge(inventory.split(stackId, 2, { reason: 'halve' }), stackId, { reason: 'join' });
  expect(await story(stackId)).toEqual(['merged 2 join', 'split 2 halve', 'made 6 orchard', true]);
});

test('what is made and handed on in one commit is followed', async () => {
  const { game, ada, bo, inventory, first, make, story } = await boot();
  make(bo, 1, 'shop');
  game.service(Store).transact('both', () => {
    make(ada, 2, 'orchard');
    inventory.give(ada.characterId, bo.characterId, first(ada));
  });
  expect(await story(first(bo))).toEqual([
    'merged 2 inventory.give',
    'made 2 orchard',
    'made 1 shop',
    true,
  ]);
});

test('a stack that the journal does not know has no story', async () => {
  expect(await (await boot()).story('nothing')).toEqual([false]);
});

test('money is followed to the mint, with the newest spent first', async () => {
  const { game, ada, bo, economy } = await boot();
  const [adas, bos] = [cashAccount(ada.characterId), cashAccount(bo.characterId)];
  economy.transfer(MINT, adas, 100, 'wage');
  economy.transfer(MINT, adas, 30, 'prize');
  economy.transfer(adas, bos, 50, 'gift');
  economy.transfer(MINT, adas, 7, 'too late to matter');
  economy.transfer(MINT, bos, 5, 'spent already');
  economy.transfer(bos, MINT, 10, 'lunch');

  const trace = await game.admin.query(MoneyTraceQuery, { account: bos });
  expect(trace.steps.map(({ depth, share, description }) => [depth, share, description])).toEqual([
    [0, 45, 'gift'],
    [1, 30, 'prize'],
    [1, 15, 'wage'],
  ]);
  expect(trace).toMatchObject({ amount: 45, untraced: 0 });
  await expect(ada.query(MoneyTraceQuery, { account: bos })).rejects.toMatchObject({
    code: 'core.forbidden',
  });
});

test('money that has gone round and round is followed within bounds, and the rest is owned up to', async () => {
  const { game, ada, bo, economy } = await boot();
  const [adas, bos] = [cashAccount(ada.characterId), cashAccount(bo.characterId)];
  economy.transfer(MINT, adas, 10, 'wage');
  for (let round = 0; round < 20; round++) {
    economy.transfer(adas, bos, 10, 'there');
    economy.transfer(bos, adas, 10, 'back');
  }
  const { steps, untraced } = await game.admin.query(MoneyTraceQuery, { account: adas });
  expect([steps.length, untraced]).toEqual([8, 10]);
});
