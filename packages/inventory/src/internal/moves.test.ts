import { LeaveWorld } from '@applejack/characters';
import { expect, test } from 'vitest';
import {
  CarriedView,
  Drop,
  Give,
  GrantItem,
  GroundView,
  ItemsMoved,
  MergeStacks,
  MoveStack,
  PickUp,
  SplitStack,
  bagId,
} from '../index.ts';
import { bootTown, codeOf } from './town.fixture.ts';

test('new items top up stacks that are just like them, then take free slots', async () => {
  const { game, ada, put, held } = await bootTown();
  put(ada, 'apple', 4, { a: 1, b: 2 });
  put(ada, 'apple', 4);
  put(ada, 'apple', 17, { b: 2, a: 1 });
  expect(held(ada)).toEqual(['10 apple', '4 apple', '10 apple', '1 apple']);
  expect(await ada.view(CarriedView)).toMatchObject({ weight: 2.5, slots: 40, maxWeight: 30 });
  await game.stop();
});

test('exactly one exists when the giver drops the connection, and after a crash', async () => {
  const { game, ada, bo, put, held, idOf, inventory } = await bootTown();
  const stackId = put(ada, 'pistol');
  await Promise.all([
    ada.run(Give, { to: bo.characterId, stackId, count: 1 }),
    ada.run(LeaveWorld),
  ]);
  await game.crash();
  expect([held(ada), held(bo)]).toEqual([[], ['1 pistol']]);
  expect(inventory().stack(stackId)?.containerId).toBe(idOf(bo));
  expect(game.facts(ItemsMoved)).toMatchObject([
    { from: null, to: idOf(ada), by: null, reason: 'test' },
    { from: idOf(ada), to: idOf(bo), by: ada.characterId, reason: 'inventory.give', count: 1 },
  ]);
  await game.stop();
});

test('giving needs someone else, in reach, and items of your own', async () => {
  const { game, ada, bo, put, held, standAt, idOf } = await bootTown();
  const stackId = put(ada, 'apple', 3);
  const gift = { to: bo.characterId, stackId, count: 1 };
  const outcomes = [
    await ada.attempt(Give, { ...gift, to: ada.characterId }),
    await ada.attempt(Give, { ...gift, to: 'nobody' }),
    await ada.attempt(Give, { ...gift, count: 4 }),
    await bo.attempt(Give, { ...gift, to: ada.characterId }),
    await bo.attempt(MoveStack, { stackId, to: idOf(bo) }),
    await ada.attempt(MoveStack, { stackId, to: idOf(bo) }),
  ];
  standAt(bo, 10);
  outcomes.push(await ada.attempt(Give, gift));
  expect(outcomes.map((outcome) => outcome.ok || outcome.code)).toEqual([
    'inventory.give-to-self',
    'characters.unknown',
    'inventory.not-enough',
    'inventory.no-access',
    'inventory.no-access',
    'inventory.no-access',
    'world.out-of-reach',
  ]);
  expect([held(ada), held(bo)]).toEqual([['3 apple'], []]);
  await game.stop();
});

test.each([0, -1, 0.1, NaN, 1e6 + 1])(
  'a count of %d is refused, by command and by service',
  async (count) => {
    const { game, ada, bo, put, idOf, inventory, stash } = await bootTown();
    const stackId = put(ada, 'apple', 5);
    const to = stash();
    const { characterId } = ada;
    const goods = { item: 'apple', count };
    const before = game.kernel.snapshot();

    for (const command of [Give, MoveStack, SplitStack, Drop, PickUp]) {
      const outcome = await ada.attempt(command, { stackId, count, to: bo.characterId });
      expect(outcome).toMatchObject({ code: 'core.invalid-input' });
    }
    expect(await game.admin.attempt(GrantItem, { characterId, ...goods })).toMatchObject({
      code: 'core.invalid-input',
    });
    for (const call of [
      () => inventory().add(to, goods, 'test'),
      () => inventory().deliver(characterId, goods, 'test'),
      () => inventory().consume(idOf(ada), goods, 'test'),
      () => inventory().remove(stackId, count, 'test'),
      () => inventory().move({ stackId, to, count }, { reason: 'test' }),
      () => inventory().move({ stackId, to, count, slot: 1 }, { reason: 'test' }),
      () => inventory().split(stackId, count, { reason: 'test' }),
      () => inventory().give(characterId, bo.characterId, stackId, count),
      () => inventory().drop(characterId, stackId, count),
    ]) {
      expect(codeOf(call)).toBe('inventory.invalid-count');
    }
    expect(game.kernel.snapshot()).toEqual(before);
    await game.stop();
  },
);

test("editing one half of a split stack leaves the other's metadata alone", async () => {
  const { game, ada, put, inventory } = await bootTown();
  const first = put(ada, 'apple', 5, { tags: ['red'] });
  const { stackId } = await ada.run(SplitStack, { stackId: first, count: 2 });
  inventory().setMetadata(stackId, { tags: ['red', 'bitten'] }, 'test');
  expect((await ada.view(CarriedView)).stacks).toMatchObject([
    { count: 3, metadata: { tags: ['red'] } },
    { count: 2, metadata: { tags: ['red', 'bitten'] } },
  ]);
  expect(await ada.attempt(MergeStacks, { stackId, into: first })).toMatchObject({
    code: 'inventory.unlike',
  });
  expect(await ada.attempt(SplitStack, { stackId, count: 2 })).toMatchObject({
    code: 'inventory.nothing-left',
  });
  await game.stop();
});

test('a merge moves as many as fit, and a stack cannot be merged with itself', async () => {
  const { game, ada, put, held } = await bootTown();
  const into = put(ada, 'apple', 7);
  const stackId = put(ada, 'apple', 7);
  await ada.run(SplitStack, { stackId: into, count: 3 });
  await ada.run(MergeStacks, { stackId, into });
  expect(held(ada)).toEqual(['10 apple', '1 apple', '3 apple']);
  expect(await ada.attempt(MergeStacks, { stackId, into })).toMatchObject({
    code: 'inventory.stack-full',
  });
  expect(await ada.attempt(MergeStacks, { stackId, into: stackId })).toMatchObject({
    code: 'inventory.unlike',
  });
  await game.stop();
});

test('a stack goes to the slot that is chosen, and swaps with what is there', async () => {
  const { game, ada, put, held, idOf } = await bootTown({ slots: 3 });
  const stackId = put(ada, 'apple', 4);
  put(ada, 'brick');
  const to = idOf(ada);
  await ada.run(MoveStack, { stackId, to, slot: 2, count: 1 });
  await ada.run(MoveStack, { stackId, to, slot: 1 });
  expect(held(ada)).toEqual(['1 brick', '3 apple', '1 apple']);
  expect(await ada.attempt(MoveStack, { stackId, to, slot: 0, count: 1 })).toMatchObject({
    code: 'inventory.slot-taken',
  });
  expect(await ada.attempt(MoveStack, { stackId, to, slot: 3 })).toMatchObject({
    code: 'inventory.no-such-slot',
  });
  await ada.run(MoveStack, { stackId, to, slot: 2 });
  expect(held(ada)).toEqual(['1 brick', '4 apple']);
  await game.stop();
});

test('a bag goes neither in itself nor in a bag that it holds, even by a swap', async () => {
  const { game, ada, put, idOf } = await bootTown();
  const outer = put(ada, 'bag');
  const inner = put(bagId(outer), 'bag');
  for (const move of [
    { stackId: outer, to: bagId(outer) },
    { stackId: outer, to: bagId(inner) },
    { stackId: inner, to: idOf(ada), slot: 0 },
  ]) {
    expect(await ada.attempt(MoveStack, move)).toMatchObject({ code: 'inventory.bag-in-itself' });
  }
  await game.stop();
});

test('of two who reach for the last stack at once, one gets it, and the pile is gone', async () => {
  const { game, ada, bo, put, held } = await bootTown();
  const stackId = put(ada, 'apple', 3);
  await ada.run(Drop, { stackId });
  const outcomes = await Promise.all([bo, ada].map((each) => each.attempt(PickUp, { stackId })));
  expect(outcomes.map(({ ok }) => ok)).toEqual([true, false]);
  expect([held(ada), held(bo)]).toEqual([[], ['3 apple']]);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain('ground:');
  await game.stop();
});

test('what is dropped lies there across a restart, for those within reach', async () => {
  const { game, ada, bo, put, held, standAt } = await bootTown();
  const own = put(ada, 'apple', 3);
  standAt(ada, 7.5);
  await ada.run(Drop, { stackId: own, count: 1 });
  await ada.run(Drop, { stackId: own, count: 1 });
  const { stacks } = await ada.view(GroundView);
  expect(stacks).toMatchObject([{ count: 2, x: 7.5 }]);
  const stackId = stacks[0]?.id ?? '';

  await game.restart();
  await bo.enter();
  const watch = await bo.watch(GroundView);
  expect(await bo.attempt(PickUp, { stackId })).toMatchObject({ code: 'inventory.no-access' });
  standAt(bo, 10);
  await game.advance(1000);
  expect(watch.updates).toMatchObject([{ value: { stacks: [] } }, { value: { stacks } }]);
  await bo.run(PickUp, { stackId });
  expect(held(bo)).toEqual(['2 apple']);
  await game.stop();
});
