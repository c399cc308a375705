import { DeleteCharacter } from '@applejack/characters';
import { EventBus } from '@applejack/core';
import { WalletView } from '@applejack/economy';
import {
  CarriedView,
  Claim,
  ClaimBoxView,
  Give,
  GrantItem,
  MoveStack,
  MovingItems,
  bagId,
} from '@applejack/inventory';
import { bootGame } from '@applejack/testing';
import { Teleport } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  BuyVehicle,
  ModelsView,
  OwnedVehiclesView,
  PurchasingVehicle,
  VehiclePurchased,
  Vehicles,
  VehiclesModule,
} from '../index.ts';

const HATCHBACK = { model: 'hatchback' };
const TOWN = {
  'world.maps': {
    town: {
      walls: ['.'.repeat(20)],
      spawns: [{ x: 0.5, y: 0.5 }],
      places: [
        { name: 'dealership', label: 'the dealership', x: 18, y: 0, width: 2, height: 1 },
        { name: 'yard', label: 'the yard', x: 0, y: 0, width: 2, height: 1 },
      ],
    },
  },
  items: { bag: { name: 'Bag', weight: 1, bag: { slots: 2, maxWeight: 5 } } },
  vehicles: {
    coupe: { name: 'Coupé', price: 9000 },
    hatchback: { name: 'Hatchback', price: 1500 },
  },
};

async function boot(settings = {}) {
  const game = await bootGame({
    modules: [VehiclesModule],
    content: { 'town.yaml': TOWN },
    settings,
  });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  for (const { characterId } of [ada, bo])
    await game.admin.run(Teleport, { characterId, place: 'dealership' });
  const holdsKey = ({ characterId }: typeof ada, vehicleId: string) =>
    game.service(Vehicles).holdsKey(characterId, vehicleId);
  const stackOf = async (item: string) =>
    (await ada.view(CarriedView)).stacks.find((each) => each.item === item)?.id ?? '';
  return { game, ada, bo, holdsKey, stackOf };
}

test('the money, the vehicle and its key change in one commit, and survive a crash', async () => {
  const { game, ada, holdsKey } = await boot();
  const entries = game.journal.length;
  const { vehicleId } = await ada.run(BuyVehicle, HATCHBACK);
  expect(game.journal).toHaveLength(entries + 1);

  await game.crash();
  await ada.enter();
  expect(await ada.view(WalletView)).toEqual({ cash: 500 });
  expect(await ada.view(OwnedVehiclesView)).toEqual({
    vehicles: [{ id: vehicleId, ...HATCHBACK }],
  });
  expect((await ada.view(CarriedView)).stacks).toMatchObject([
    { item: 'vehicle-key', count: 1, metadata: { vehicleId } },
  ]);
  expect(holdsKey(ada, vehicleId)).toBe(true);
  await game.stop();
});

test('access follows the key, into a bag and to another player, and ownership does not', async () => {
  const { game, ada, bo, holdsKey, stackOf } = await boot();
  const { vehicleId } = await ada.run(BuyVehicle, HATCHBACK);
  const other = await bo.run(BuyVehicle, HATCHBACK);
  expect(holdsKey(bo, vehicleId)).toBe(false);

  await game.admin.run(GrantItem, { characterId: ada.characterId, item: 'bag', count: 1 });
  const bag = await stackOf('bag');
  await ada.run(MoveStack, { stackId: await stackOf('vehicle-key'), to: bagId(bag) });
  expect(holdsKey(ada, vehicleId)).toBe(true);
  await ada.run(Give, { to: bo.characterId, stackId: bag, count: 1 });
  expect([
    holdsKey(ada, vehicleId),
    holdsKey(bo, vehicleId),
    holdsKey(bo, other.vehicleId),
  ]).toEqual([false, true, true]);
  expect(game.service(Vehicles).get(vehicleId)?.ownerId).toBe(ada.characterId);
  await game.stop();
});

test('a full inventory cannot lose the key', async () => {
  const { game, ada, bo, holdsKey, stackOf } = await boot({ inventory: { slots: 1 } });
  await game.admin.run(GrantItem, { characterId: ada.characterId, item: 'bag', count: 1 });
  const { vehicleId } = await ada.run(BuyVehicle, HATCHBACK);
  expect(holdsKey(ada, vehicleId)).toBe(false);

  await ada.run(Give, { to: bo.characterId, stackId: await stackOf('bag'), count: 1 });
  for (const { id } of (await ada.view(ClaimBoxView)).stacks) await ada.run(Claim, { stackId: id });
  expect(holdsKey(ada, vehicleId)).toBe(true);
  await game.stop();
});

test('a purchase that is refused at any step costs nothing and makes nothing', async () => {
  const { game, ada } = await boot();
  const events = game.service(EventBus);
  const before = game.kernel.snapshot();

  expect(await ada.attempt(BuyVehicle, { model: 'tank' })).toMatchObject({
    code: 'vehicles.unknown-model',
  });
  expect(await ada.attempt(BuyVehicle, { model: 'coupe' })).toMatchObject({
    code: expect.stringMatching(/^economy\./),
  });
  const allow = events.subscribe(PurchasingVehicle, ({ cancel }) => cancel('Closed.'));
  await expect(ada.run(BuyVehicle, HATCHBACK)).rejects.toThrow('Closed.');
  allow();
  events.subscribe(MovingItems, ({ cancel }) => cancel('No keys.'));
  await expect(ada.run(BuyVehicle, HATCHBACK)).rejects.toThrow('No keys.');

  expect(game.kernel.snapshot()).toEqual(before);
  expect(game.facts(VehiclePurchased)).toEqual([]);
  await game.stop();
});

test('vehicles are sold only at the place that the settings name', async () => {
  const { game, ada } = await boot({ vehicles: { place: 'yard', maxPerCharacter: 1 } });
  const { models, place } = await ada.view(ModelsView);
  expect([place, ...models.map(({ name }) => name)]).toEqual(['yard', 'Hatchback', 'Coupé']);
  expect(await ada.attempt(BuyVehicle, HATCHBACK)).toMatchObject({ code: 'world.not-there' });
  await game.admin.run(Teleport, { characterId: ada.characterId, place });
  await ada.run(BuyVehicle, HATCHBACK);
  expect(await ada.attempt(BuyVehicle, HATCHBACK)).toMatchObject({ code: 'vehicles.too-many' });

  await game.restart({ settings: { vehicles: { place: 'nowhere' } } });
  expect(game.logs.map(({ message }) => message).join()).toContain('no place "nowhere"');
  await game.stop();
});

test('a vehicle outlives its model, but not its owner', async () => {
  const { game, ada, bo, holdsKey, stackOf } = await boot();
  const { vehicleId } = await ada.run(BuyVehicle, HATCHBACK);
  await ada.run(Give, { to: bo.characterId, stackId: await stackOf('vehicle-key'), count: 1 });
  await game.restart({ content: { 'town.yaml': { ...TOWN, vehicles: {} } } });
  expect(holdsKey(bo, vehicleId)).toBe(true);

  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  expect(holdsKey(bo, vehicleId)).toBe(false);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});
