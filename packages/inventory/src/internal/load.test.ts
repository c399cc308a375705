import { expect, test } from 'vitest';
import { Claim, ClaimBoxView, Give, GrantItem, MoveStack, bagId, claimBoxId } from '../index.ts';
import { ITEMS, bootTown, codeOf, townWith } from './town.fixture.ts';

test.each([
  [{ slots: 1 }, 'inventory.no-room'],
  [{ maxWeight: 1.2 }, 'inventory.too-heavy'],
])(
  'a gift to a full inventory (%j) changes neither side, though part would fit',
  async (limits, code) => {
    const { game, ada, bo, put } = await bootTown(limits);
    const stackId = put(ada, 'apple', 5);
    put(bo, 'apple', 8);
    const before = game.kernel.snapshot();
    expect(await ada.attempt(Give, { to: bo.characterId, stackId, count: 5 })).toMatchObject({
      code,
    });
    expect(game.kernel.snapshot()).toEqual(before);
    await game.stop();
  },
);

test('weights add up exactly', async () => {
  const { game, ada, put, idOf, inventory } = await bootTown({ maxWeight: 0.3 });
  put(ada, 'apple', 3);
  expect(inventory().weightOf(idOf(ada))).toBe(0.3);
  await game.stop();
});

test('filling a carried bag respects the bag and its carrier', async () => {
  const { game, ada, put, idOf, inventory, stash } = await bootTown({ maxWeight: 6 });
  const to = bagId(put(ada, 'bag'));
  put(ada, 'brick');
  const stackId = put(stash(), 'brick', 5);
  expect(await ada.attempt(MoveStack, { stackId, to, count: 3 })).toMatchObject({
    message: expect.stringContaining('5 kg'),
  });
  expect(await ada.attempt(MoveStack, { stackId, to, count: 2 })).toMatchObject({
    message: expect.stringContaining('6 kg'),
  });
  await ada.run(MoveStack, { stackId, to, count: 1 });
  expect(inventory().weightOf(idOf(ada))).toBe(4.5);
  await game.stop();
});

test('a swap respects the limits on both sides, and those around them', async () => {
  const { game, ada, put, held, inventory, idOf, stash } = await bootTown({ maxWeight: 4.4 });
  const bag = bagId(put(ada, 'bag'));
  const apple = put(bag, 'apple');
  const bricks = put(stash(), 'brick', 2);
  for (const move of [
    { stackId: apple, to: stash() },
    { stackId: bricks, to: bag },
  ]) {
    expect(await ada.attempt(MoveStack, { ...move, slot: 0 })).toMatchObject({
      code: 'inventory.too-heavy',
    });
  }
  inventory().remove(bricks, 1, 'test');
  await ada.run(MoveStack, { stackId: apple, to: stash(), slot: 0 });
  expect([held(bag), held(stash())]).toEqual([['1 brick'], ['1 apple']]);
  expect(inventory().weightOf(idOf(ada))).toBe(2.5);
  await game.stop();
});

test('a carry limit counts what is in bags, and does not bind a stash', async () => {
  const { game, ada, bo, put, stash } = await bootTown();
  const stackId = put(ada, 'bag');
  put(bagId(stackId), 'pistol');
  put(bo, 'pistol');
  expect(codeOf(() => put(stash(), 'pistol', 3))).toBe('ok');
  expect(codeOf(() => put(ada, 'pistol'))).toBe('inventory.carry-limit');
  expect(await ada.attempt(Give, { to: bo.characterId, stackId, count: 1 })).toMatchObject({
    code: 'inventory.carry-limit',
  });
  await game.stop();
});

test('bags nest four deep', async () => {
  const { game, ada, put, idOf } = await bootTown();
  const nest = (depth: number): string => (depth ? bagId(put(nest(depth - 1), 'bag')) : idOf(ada));
  expect(codeOf(() => put(nest(4), 'apple'))).toBe('ok');
  expect(codeOf(() => put(nest(5), 'apple'))).toBe('inventory.too-deep');
  await game.stop();
});

test('a container and its bags hold 2,000 stacks in all', async () => {
  const { game, put, stash, inventory } = await bootTown();
  const crate = { name: 'Crate', weight: 0, bag: { slots: 200, maxWeight: 0 } };
  await game.restart({ content: townWith({ ...ITEMS, crate }) });
  put(stash(1000), 'crate', 10);
  for (const { id } of inventory().contents(stash(1000))) put(bagId(id), 'gum', 199);
  expect(codeOf(() => put(stash(1000), 'gum'))).toBe('inventory.no-room');
  await game.stop();
});

test('someone who is over a lowered limit keeps it all, and may shed but not gain', async () => {
  const { game, ada, put, held, stash, idOf } = await bootTown();
  const stackId = put(ada, 'brick', 5);
  put(ada, 'apple');
  await game.restart({ settings: { inventory: { maxWeight: 1, slots: 1 } } });
  await ada.enter();
  expect(codeOf(() => put(ada, 'apple'))).toBe('inventory.too-heavy');
  await ada.run(MoveStack, { stackId, to: stash(), count: 1 });
  await ada.run(MoveStack, { stackId, to: idOf(ada) });
  expect(held(ada)).toEqual(['4 brick', '1 apple']);
  await game.stop();
});

test('a delivery that does not fit waits in the claim box, which takes no deposits', async () => {
  const { game, ada, bo, put, held, inventory } = await bootTown({ maxWeight: 5 });
  const { characterId } = ada;
  const box = claimBoxId(characterId);
  expect(inventory().deliver(characterId, { item: 'brick', count: 3 }, 'test')).toBe(box);
  const { stacks, total } = await ada.view(ClaimBoxView);
  const stackId = stacks[0]?.id ?? '';
  expect([total, held(ada)]).toEqual([1, []]);

  expect(await bo.attempt(Claim, { stackId, count: 1 })).toMatchObject({
    code: 'inventory.no-access',
  });
  expect(await ada.attempt(Claim, { stackId })).toMatchObject({ code: 'inventory.too-heavy' });
  await ada.run(Claim, { stackId, count: 2 });
  expect([held(ada), held(box)]).toEqual([['2 brick'], ['1 brick']]);

  const apple = put(ada, 'apple');
  for (const to of [box, bagId(put(box, 'bag'))]) {
    expect(await ada.attempt(MoveStack, { stackId: apple, to })).toMatchObject({
      code: 'inventory.claims-only',
    });
  }
  await game.stop();
});

test('input that is too big is refused, and makes nothing', async () => {
  const { game, ada, put, held, inventory, idOf } = await bootTown();
  const { characterId } = ada;
  const stackId = put(ada, 'apple');
  for (const metadata of [{ note: 'x'.repeat(2048) }, { deep: [[[[[[[[1]]]]]]]] }]) {
    expect(codeOf(() => put(ada, 'apple', 1, metadata))).toBe('inventory.invalid-metadata');
    expect(codeOf(() => inventory().setMetadata(stackId, metadata, 'test'))).toBe(
      'inventory.invalid-metadata',
    );
    const outcome = await game.admin.attempt(GrantItem, {
      characterId,
      item: 'apple',
      count: 1,
      metadata,
    });
    expect(outcome).toMatchObject({ code: 'core.invalid-input' });
  }
  const flood = { item: 'gum', count: 1e6 };
  expect(codeOf(() => inventory().deliver(characterId, flood, 'test'))).toBe(
    'inventory.too-many-stacks',
  );
  expect(codeOf(() => inventory().add(idOf(ada), { ...flood, count: 1 }, ''))).toBe(
    'inventory.invalid-reason',
  );
  expect([held(ada), held(claimBoxId(characterId))]).toEqual([['1 apple'], []]);
  await game.stop();
});
