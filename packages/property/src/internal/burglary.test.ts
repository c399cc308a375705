import {
  ContainerView,
  Drop,
  Inventory,
  MoveStack,
  UseItem,
  carriedId,
  claimBoxId,
} from '@applejack/inventory';
import { Things } from '@applejack/world';
import { describe, expect, it } from 'vitest';
import { BuyDoor, LOCKPICK_ITEM, LockDoor, PickLock, Properties, SellDoor } from '../index.ts';
import { bootTown, contentWith, front, refusal, spots } from './town.fixture.ts';

/** Ada's house is locked, with 50 gems in its stash. Bo has two lockpicks. */
async function bootBurglary(snapChance = 0) {
  const town = await bootTown({ settings: { property: { lockpick: { snapChance } } } });
  const inventory = town.game.service(Inventory);
  await town.ada.run(BuyDoor);
  await town.ada.run(LockDoor);
  inventory.add(town.stashId(), { item: 'gem', count: 50 }, 'test');
  inventory.add(carriedId(town.bo.characterId), { item: LOCKPICK_ITEM, count: 2 }, 'test');
  const firstIn = (containerId: string) => ({
    stackId: inventory.contents(containerId)[0]?.id ?? 'none',
  });
  return { ...town, inventory, firstIn };
}

describe('a lockpick', () => {
  it('takes 10 seconds, and lets a thief walk in and take from the stash', async () => {
    const { game, bo, carried, firstIn, house, stashId } = await bootBurglary();
    await bo.run(UseItem, firstIn(carriedId(bo.characterId)));
    await game.advance(9999);
    expect(house().isLocked).toBe(true);
    await game.advance(1);
    await bo.run('world.walk', { place: 'house' });
    await game.advance(5000);
    await bo.run(MoveStack, { ...firstIn(stashId()), to: carriedId(bo.characterId), count: 20 });
    expect([carried(bo, 'gem'), carried(bo, LOCKPICK_ITEM)]).toEqual([20, 2]);
    await game.stop();
  });

  it('can snap, and then the lock holds', async () => {
    const { game, bo, carried, house } = await bootBurglary(1);
    await bo.run(PickLock);
    await game.advance(10_000);
    expect([house().isLocked, carried(bo, LOCKPICK_ITEM)]).toEqual([true, 1]);
  });

  it('must be carried from start to end, by one who stays at the door', async () => {
    const { game, ada, bo, firstIn, house, put } = await bootBurglary();
    expect(await ada.attempt(PickLock)).toMatchObject(refusal('property.no-lockpick'));
    await bo.run(PickLock);
    put(bo, 'side');
    await game.advance(10_000);
    await bo.run(PickLock);
    await bo.run(Drop, firstIn(carriedId(bo.characterId)));
    await game.advance(10_000);
    expect(house().isLocked).toBe(true);
    await game.stop();
  });
});

describe('a stash', () => {
  it('opens to whoever is inside and in reach, and not to the owner outside', async () => {
    const { game, ada, bo, inventory, put, stashId } = await bootBurglary();
    await expect(ada.view(ContainerView, { containerId: stashId() })).rejects.toThrow();
    put(bo, 'stash');
    expect(inventory.mayOpen(bo.characterId, stashId())).toBe(true);
    put(bo, 'hall');
    expect(inventory.mayOpen(bo.characterId, stashId())).toBe(false);
    await game.stop();
  });

  it.each(['sold', 'lost'])(
    'goes to the owner when the home is %s, and the next buyer finds it empty',
    async (how) => {
      const { game, ada, bo, inventory, stashId } = await bootBurglary();
      const oldId = stashId();
      if (how === 'sold') await ada.run(SellDoor);
      else game.service(Properties).evict(front.doorId, 'test');
      // It weighs more than she can carry.
      expect(inventory.countOf(claimBoxId(ada.characterId), 'gem')).toBe(50);
      await bo.run(BuyDoor);
      expect([inventory.container(oldId), inventory.contents(stashId())]).toEqual([undefined, []]);
      await game.stop();
    },
  );

  it('goes with an owner who is deleted', async () => {
    const { game, ada, inventory, stashId } = await bootBurglary();
    const oldId = stashId();
    await ada.run('characters.delete', { characterId: ada.characterId });
    expect([inventory.container(oldId), game.service(Things).near(spots.stash, 5)]).toEqual([
      undefined,
      [],
    ]);
    await game.stop();
  });
});

it('a stash moves with its home, while its owner stands by', async () => {
  const { game } = await bootBurglary();
  const content = contentWith();
  content['town.yaml']['world.maps'].town.places[0].width = 3;
  await game.reloadContent(content);
  await game.advance(0);
  expect(game.service(Things).near(spots.stash, 20)).toMatchObject([{ x: 2.5, y: 2.5 }]);
});
