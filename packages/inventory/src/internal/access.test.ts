import { CreateCharacter, Health, LeaveWorld, SelectCharacter } from '@applejack/characters';
import { EventBus, GameModule, Refusal, Registries, type ServiceRegistry } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  CarriedView,
  ContainerAccessRules,
  ContainerView,
  Drop,
  Give,
  GrantItem,
  InventoryModule,
  ItemsMoved,
  MoveStack,
  MovingItems,
  TransferPolicy,
  bagId,
  claimBoxId,
} from '../index.ts';
import { bootTown, codeOf } from './town.fixture.ts';

test('a stash that someone had open when they left opens to others', async () => {
  const { game, ada, bo, put, held, stash, idOf } = await bootTown();
  const containerId = stash();
  const stackId = put(containerId, 'apple');
  await ada.watch(ContainerView, { containerId });
  await ada.run(LeaveWorld);
  expect((await bo.view(ContainerView, { containerId })).stacks).toHaveLength(1);
  await bo.run(MoveStack, { stackId, to: idOf(bo) });
  expect(held(bo)).toEqual(['1 apple']);
  await game.stop();
});

test('switching character carries over neither items nor open containers', async () => {
  const { game, ada, put } = await bootTown();
  const containerId = bagId(put(ada, 'bag'));
  const carried = await ada.watch(CarriedView);
  const bag = await ada.watch(ContainerView, { containerId });
  await ada.run(SelectCharacter, await ada.run(CreateCharacter, { name: 'Other' }));
  expect(carried.updates.at(-1)).toMatchObject({ value: { stacks: [] } });
  expect(bag.updates).toMatchObject([{ ok: true }, { code: 'inventory.no-access' }]);
  await game.stop();
});

test('an escrow opens to nobody, and what it returns cannot be lost', async () => {
  const { game, ada, put, held, inventory, idOf } = await bootTown({ slots: 1 });
  const to = inventory().putContainer({ kind: 'auction.escrow', key: 'lot-1', slots: 1 });
  const stackId = put(ada, 'bag');
  const apple = put(bagId(stackId), 'apple');
  inventory().move({ stackId, to }, { reason: 'auction.list' });
  expect(await ada.attempt(MoveStack, { stackId: apple, to: idOf(ada) })).toMatchObject({
    code: 'inventory.no-access',
  });
  await expect(ada.view(ContainerView, { containerId: to })).rejects.toMatchObject({
    code: 'inventory.no-access',
  });
  expect(codeOf(() => inventory().deleteContainer(to))).toBe('inventory.not-empty');

  put(ada, 'brick');
  expect(inventory().deliverStack(ada.characterId, stackId, 'auction.return')).toBe(
    claimBoxId(ada.characterId),
  );
  expect(held(bagId(stackId))).toEqual(['1 apple']);
  inventory().deleteContainer(to);
  expect(inventory().container(to)).toBeUndefined();
  expect(codeOf(() => inventory().putContainer({ kind: 'carried', key: 'x', slots: 1 }))).toBe(
    'inventory.invalid-container',
  );
  await game.stop();
});

test("a rule can open another's pockets, and one denial outweighs it", async () => {
  const { game, ada, bo, put, inventory, idOf } = await bootTown();
  const bag = bagId(put(ada, 'bag'));
  const mayOpen = () => [idOf(ada), bag].map((id) => inventory().mayOpen(bo.characterId, id));
  const rules = game.service(Registries).open(ContainerAccessRules);
  expect(mayOpen()).toEqual([false, false]);
  rules.add((_, { kind }) => (kind === 'carried' ? 'allow' : undefined));
  expect(mayOpen()).toEqual([true, true]);
  rules.add((_, { id }) => (id === bag ? 'deny' : undefined));
  expect(mayOpen()).toEqual([true, false]);
  await game.stop();
});

test('a replaced policy decides every move, but cannot lift a limit', async () => {
  class Thieves extends GameModule {
    static readonly id = 'thieves';
    readonly name = 'Thieves';
    override readonly dependsOn = [InventoryModule];
    override registerServices(registry: ServiceRegistry) {
      registry.replace(TransferPolicy, {
        check({ item }) {
          if (item === 'pistol') throw new Refusal('thieves.no-guns', 'No guns.');
        },
      });
    }
  }
  const { game, ada, bo, put, held, idOf } = await bootTown({ slots: 1 }, [new Thieves()]);
  expect(codeOf(() => put(ada, 'pistol'))).toBe('thieves.no-guns');
  await bo.run(MoveStack, { stackId: put(ada, 'apple'), to: idOf(bo) });
  expect(held(bo)).toEqual(['1 apple']);
  expect(await bo.attempt(MoveStack, { stackId: put(ada, 'brick'), to: idOf(bo) })).toMatchObject({
    code: 'inventory.no-room',
  });
  await game.stop();
});

test('a cancelled movement leaves no trace, and a subscriber sees both halves of a swap', async () => {
  const { game, ada, put, stash } = await bootTown();
  const stackId = put(ada, 'apple');
  const pistol = put(ada, 'pistol');
  put(stash(), 'pistol');
  game.service(EventBus).subscribe(MovingItems, ({ item, cancel }) => {
    if (item === 'pistol') cancel('It is chained up.');
  });
  const before = game.kernel.snapshot();
  await expect(ada.run(Drop, { stackId: pistol })).rejects.toThrow('chained');
  await expect(ada.run(MoveStack, { stackId, to: stash(), slot: 0 })).rejects.toThrow('chained');
  expect(game.kernel.snapshot()).toEqual(before);
  expect(game.facts(ItemsMoved)).toHaveLength(3);
  await game.stop();
});

test('only staff grant, also to the offline, and the downed cannot give', async () => {
  const { game, ada, bo, put, held } = await bootTown();
  const grant = { characterId: bo.characterId, item: 'apple', count: 2 };
  game.service(Health).damage(ada.characterId, 100, 'a fall');
  expect(
    await ada.attempt(Give, { to: bo.characterId, stackId: put(ada, 'apple'), count: 1 }),
  ).toMatchObject({ code: 'characters.downed' });
  expect(await bo.attempt(GrantItem, grant)).toMatchObject({ code: 'core.forbidden' });
  await bo.run(LeaveWorld);
  await game.admin.run(GrantItem, grant);
  expect(await game.admin.attempt(GrantItem, { ...grant, item: 'pear' })).toMatchObject({
    code: 'items.unknown',
  });
  expect(held(bo)).toEqual(['2 apple']);
  await game.stop();
});
