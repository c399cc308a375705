import { bootGame } from '@applejack/testing';
import { InteractionsView, ThingsView, World } from '@applejack/world';
import { expect, test } from 'vitest';
import { CarriedView, Drop, GrantItem, InventoryModule, PickUp } from '../index.ts';

test('a pile is seen through a wall, and picked up only from its own side', async () => {
  const town = { walls: ['.#.'], spawns: [{ x: 0.5, y: 0.5 }] };
  const items = { brick: { name: 'Brick', weight: 1, stackLimit: 5 } };
  const game = await bootGame({
    modules: [InventoryModule],
    content: { 'town.yaml': { items, 'world.maps': { town } } },
  });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  game.service(World).teleport(bo.characterId, { x: 2.5, y: 0.5 });
  await game.admin.run(GrantItem, { characterId: ada.characterId, item: 'brick', count: 2 });
  const stackId = (await ada.view(CarriedView)).stacks[0]?.id ?? '';
  await ada.run(Drop, { stackId });

  expect((await bo.view(ThingsView)).things).toMatchObject([{ label: 'Brick × 2', shape: 'pile' }]);
  expect((await bo.view(InteractionsView)).targets).toEqual([]);
  expect(await bo.attempt(PickUp, { stackId })).toMatchObject({ ok: false });

  const action = (await ada.view(InteractionsView)).targets[0]?.actions[0];
  expect(action?.label).toBe('Pick up Brick × 2');
  await ada.run(action?.name ?? '', action?.input);
  expect((await bo.view(ThingsView)).things).toEqual([]);
  await game.stop();
});
