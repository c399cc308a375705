import { expect, test } from 'vitest';
import { BelongingsView, GrantableView, SeizeItems, bagId } from '../contract.ts';
import { bootTown } from './town.fixture.ts';

test('staff see what a character carries, with what is in its bags', async () => {
  const { game, ada, put } = await bootTown();
  put(bagId(put(ada, 'bag')), 'apple', 3);
  const { stacks, total } = await game.admin.view(BelongingsView, { characterId: ada.characterId });
  expect(stacks.map(({ count, name }) => `${count} ${name}`)).toEqual(['1 Bag', '3 Apple']);
  expect(total).toBe(2);
  expect((await game.admin.view(GrantableView)).items).toContainEqual({ id: 'gum', name: 'Gum' });
});

test('staff seize part of a stack, or all of it', async () => {
  const { game, ada, put, held } = await bootTown();
  const stackId = put(ada, 'apple', 5);
  await game.admin.run(SeizeItems, { stackId, count: 2 });
  expect(held(ada)).toEqual(['3 apple']);
  await game.admin.run(SeizeItems, { stackId });
  expect(held(ada)).toEqual([]);
});

test('a seized bag goes with its contents, and a refused seizure leaves them', async () => {
  const { game, ada, put, held, inventory } = await bootTown();
  const stackId = put(ada, 'bag');
  const apples = put(bagId(stackId), 'apple', 3);
  await expect(game.admin.run(SeizeItems, { stackId, count: 2 })).rejects.toThrow();
  expect(held(bagId(stackId))).toEqual(['3 apple']);
  await game.admin.run(SeizeItems, { stackId });
  expect([held(ada), inventory().stack(apples)]).toEqual([[], undefined]);
});

test('a player can neither look into nor seize from another', async () => {
  const { ada, bo, put } = await bootTown();
  const stackId = put(ada, 'apple');
  const forbidden = { code: 'core.forbidden' };
  await expect(bo.run(SeizeItems, { stackId })).rejects.toMatchObject(forbidden);
  await expect(bo.view(BelongingsView, { characterId: ada.characterId })).rejects.toMatchObject(
    forbidden,
  );
});
