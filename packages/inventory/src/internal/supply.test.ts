import { CreateCharacter, DeleteCharacter } from '@applejack/characters';
import { EventBus } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  CarriedView,
  Give,
  ItemUsed,
  ItemsMoved,
  MergeStacks,
  MoveStack,
  MovingItems,
  SplitStack,
  StackSpoiled,
  UseItem,
  bagId,
  carriedId,
  claimBoxId,
} from '../index.ts';
import { ITEMS, bootTown, codeOf, townWith } from './town.fixture.ts';

const MINUTE_MS = 60_000;

test('a use takes one away, unless the item lasts or the use is refused', async () => {
  const { game, ada, bo, put, held } = await bootTown();
  const apple = put(ada, 'apple', 2);
  await ada.run(UseItem, { stackId: apple });
  await ada.run(UseItem, { stackId: put(ada, 'gum') });
  expect(await bo.attempt(UseItem, { stackId: apple })).toMatchObject({
    code: 'inventory.not-carried',
  });
  expect(await ada.attempt(UseItem, { stackId: put(ada, 'brick') })).toMatchObject({
    code: 'items.no-effect',
  });
  expect(
    await ada.attempt(UseItem, { stackId: put(ada, 'apple', 1, { wax: true }) }),
  ).toMatchObject({ code: 'town.wax' });
  expect(held(ada)).toEqual(['1 apple', '1 gum', '1 brick', '1 apple']);
  expect(game.facts(ItemUsed).map(({ item }) => item)).toEqual(['apple', 'gum']);
  await game.stop();
});

test('food spoils in world time, across a restart, in whichever hands', async () => {
  const { game, ada, bo, put, idOf, inventory } = await bootTown();
  const stackId = put(ada, 'milk', 2);
  await game.advance(4 * MINUTE_MS);
  await ada.run(Give, { to: bo.characterId, stackId, count: 1 });
  await game.restart({ downForMs: 60 * MINUTE_MS });
  await ada.enter();
  const watch = await ada.watch(CarriedView);
  await game.advance(6 * MINUTE_MS - 1);
  expect(game.facts(StackSpoiled)).toEqual([]);
  await game.advance(1);
  expect(game.facts(StackSpoiled)).toHaveLength(2);
  expect(watch.updates.at(-1)).toMatchObject({
    value: { stacks: [{ isSpoiled: true, isUsable: false }] },
  });
  expect(await ada.attempt(UseItem, { stackId })).toMatchObject({ code: 'inventory.spoiled' });
  expect(inventory().countOf(idOf(bo), 'milk')).toBe(0);
  await game.stop();
});

test('neither splitting nor merging makes food fresher', async () => {
  const { game, ada, put, held } = await bootTown();
  const old = put(ada, 'milk', 2);
  await game.advance(9 * MINUTE_MS);
  const into = put(ada, 'milk', 2);
  await ada.run(MergeStacks, { ...(await ada.run(SplitStack, { stackId: old, count: 1 })), into });
  expect(held(ada)).toEqual(['1 milk', '3 milk']);
  await game.advance(MINUTE_MS);
  expect(
    game
      .facts(StackSpoiled)
      .map(({ count }) => count)
      .sort(),
  ).toEqual([1, 3]);
  await game.stop();
});

test('food that comes one at a time stacks, and spoils when the oldest would', async () => {
  const { game, ada, bo, put, held, idOf, inventory } = await bootTown();
  const oldest = put(bo, 'milk');
  const spoilsAtMs = inventory().stack(oldest)?.spoilsAtMs;
  for (let bought = 0; bought < 4; bought++) {
    await game.advance(5000);
    put(ada, 'milk');
  }
  await bo.run(Give, { to: ada.characterId, stackId: oldest, count: 1 });
  expect(held(ada)).toEqual(['5 milk']);
  expect(inventory().contents(idOf(ada))).toMatchObject([{ spoilsAtMs }]);
  await game.stop();
});

test('old food does not spoil fresh food by arriving beside it', async () => {
  const { game, ada, bo, put, held, idOf, inventory } = await bootTown();
  const stackId = put(bo, 'milk');
  await game.advance(9 * MINUTE_MS);
  put(ada, 'milk', 3);
  await bo.run(Give, { to: ada.characterId, stackId, count: 1 });
  put(ada, 'milk');
  await game.advance(MINUTE_MS);
  expect([held(ada), inventory().countOf(idOf(ada), 'milk')]).toEqual([['4 milk', '1 milk'], 4]);
  await game.stop();
});

test('consuming takes the oldest first, looks in bags, and takes all or nothing', async () => {
  const { game, ada, put, held, idOf, inventory } = await bootTown();
  const bag = put(ada, 'bag');
  put(bagId(bag), 'milk', 2);
  await game.advance(MINUTE_MS);
  put(ada, 'milk', 2);
  const consume = (count: number) =>
    codeOf(() => inventory().consume(idOf(ada), { item: 'milk', count }, 'test'));
  expect(codeOf(() => inventory().remove(bag, 1, 'test'))).toBe('inventory.not-empty');
  expect([consume(5), consume(3)]).toEqual(['inventory.not-enough', 'ok']);
  expect([held(ada), held(bagId(bag))]).toEqual([['1 bag', '1 milk'], []]);
  await game.stop();
});

test('an item whose definition is removed is kept, inert, and returns with it', async () => {
  const { game, ada, put, held, idOf } = await bootTown();
  const stackId = put(ada, 'apple', 3);
  const bag = bagId(put(ada, 'bag'));
  const brick = put(bag, 'brick', 2);
  await game.restart({ content: townWith({ brick: ITEMS.brick }) });
  await ada.enter();
  expect((await ada.view(CarriedView)).stacks).toMatchObject([
    { name: 'apple', count: 3, isInert: true, isUsable: false, weight: 0 },
    { name: 'bag', isInert: true, bagId: bag, weight: 4 },
  ]);
  expect(await ada.attempt(UseItem, { stackId })).toMatchObject({ code: 'items.unknown' });
  expect(await ada.attempt(MoveStack, { stackId, to: bag })).toMatchObject({
    code: 'inventory.no-room',
  });
  await ada.run(MoveStack, { stackId: brick, to: idOf(ada), count: 1 });

  await game.restart({ content: townWith(ITEMS) });
  await ada.enter();
  await ada.run(UseItem, { stackId });
  expect([held(ada), held(bag)]).toEqual([['2 apple', '1 bag', '1 brick'], ['1 brick']]);
  await game.stop();
});

test('a bag that becomes stackable does not merge away its contents', async () => {
  const { game, ada, bo, put, held } = await bootTown();
  const stackId = put(ada, 'bag');
  put(bagId(stackId), 'apple');
  put(bo, 'bag');
  await game.restart({
    content: townWith({ ...ITEMS, bag: { name: 'Rag', weight: 0, stackLimit: 9 } }),
  });
  await Promise.all([ada.enter(), bo.enter()]);
  await ada.run(Give, { to: bo.characterId, stackId, count: 1 });
  expect([held(bo), held(bagId(stackId))]).toEqual([['1 bag', '1 bag'], ['1 apple']]);
  await game.stop();
});

test('deleting a character leaves no stack or timer behind, whatever a subscriber says', async () => {
  const { game, ada, put } = await bootTown();
  const { characterId } = ada;
  const bag = put(ada, 'bag');
  const ids = [characterId, bag, put(bagId(bag), 'milk'), put(claimBoxId(characterId), 'apple')];
  game.service(EventBus).subscribe(MovingItems, ({ cancel }) => cancel('No.'));
  await ada.run(DeleteCharacter, { characterId });
  for (const id of ids) expect(JSON.stringify(game.kernel.snapshot())).not.toContain(id);
  expect(
    game
      .facts(ItemsMoved)
      .filter(({ to }) => to === null)
      .map(({ reason }) => reason),
  ).toEqual(Array(3).fill('characters.deleted'));
  await game.stop();
});

test("starting items come once for each of an account's slots", async () => {
  const { game, ada, held } = await bootTown({ startingItems: { apple: 3, brick: 20 } });
  expect(held(ada)).toEqual(['3 apple']);
  expect(held(claimBoxId(ada.characterId))).toHaveLength(4);
  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  const again = await ada.run(CreateCharacter, { name: 'Again' });
  const second = await ada.run(CreateCharacter, { name: 'Second' });
  expect([again, second].map(({ characterId }) => held(carriedId(characterId)))).toEqual([
    [],
    ['3 apple'],
  ]);
  await game.stop();
});

test('a misspelt starting item stops the boot', async () => {
  await expect(bootTown({ startingItems: { aple: 3 } })).rejects.toThrow(
    /startingItems\.aple.*Did you mean "apple"/,
  );
});
