import { StatementQuery } from '@applejack/economy';
import { CarriedView, ContainerView, MoveStack, carriedId } from '@applejack/inventory';
import { ThingsView, Walk } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  BuyVehicle,
  ChangePlate,
  CopyKey,
  Drive,
  FetchVehicle,
  GarageView,
  GiveKey,
  KeysView,
  LockVehicle,
  PutAway,
  RevokeKeys,
  SellVehicle,
  TowVehicle,
  trunkId,
} from '../index.ts';
import { bootTown } from './town.fixture.ts';

test('buy, park, restart: the key still opens it, and fetching twice makes one vehicle', async () => {
  const { game, ada, kart } = await bootTown();
  await ada.run(Drive, kart);
  expect(await ada.attempt(PutAway, kart)).toMatchObject({ code: 'world.not-there' });
  await game.advance((await ada.run(Walk, { place: 'garage' })).arrivesInMs);
  await ada.run(PutAway, kart);
  await game.restart();
  await ada.enter();
  expect((await ada.view(ThingsView)).things).toEqual([]);
  await ada.run(FetchVehicle, kart);
  expect(await ada.attempt(FetchVehicle, kart)).toMatchObject({ code: 'vehicles.already-out' });
  expect((await ada.view(ThingsView)).things).toMatchObject([{ label: 'Kart', x: 21 }]);
  await ada.run(Drive, kart);
  await game.stop();
});

test('a vehicle that is elsewhere is not put away, but can be towed', async () => {
  const { game, ada, kart, send, state, cashOf } = await bootTown();
  await send(ada, 'garage');
  expect(await ada.attempt(PutAway, kart)).toMatchObject({ code: 'vehicles.not-parked-here' });
  await ada.run(TowVehicle, kart);
  expect(await ada.attempt(TowVehicle, kart)).toMatchObject({ code: 'vehicles.garaged' });
  expect([state()?.isGaraged, await cashOf(ada)]).toEqual([true, 924]);
  await game.stop();
});

test('only so many vehicles are out at a time', async () => {
  const { game, ada, send } = await bootTown({ maxOutPerCharacter: 1 });
  await game.admin.run('economy.grant', { characterId: ada.characterId, amount: 1000 });
  const second = await ada.run(BuyVehicle, { model: 'kart' });
  await send(ada, 'garage');
  expect(await ada.attempt(FetchVehicle, second)).toMatchObject({ code: 'vehicles.too-many-out' });
  await game.stop();
});

test('a copied key works until the keys are revoked, which puts its holder out', async () => {
  const { game, ada, bo, kart, send, state, cashOf } = await bootTown();
  await send(ada, 'garage');
  await ada.run(CopyKey, kart);
  expect(await ada.attempt(GiveKey, { ...kart, to: bo.characterId })).toMatchObject({
    code: 'world.out-of-reach',
  });
  await send(bo, 'garage');
  await ada.run(GiveKey, { ...kart, to: bo.characterId });
  for (const command of [CopyKey, RevokeKeys, TowVehicle, SellVehicle, FetchVehicle, PutAway]) {
    expect(await bo.attempt(command, kart)).toMatchObject({ code: 'vehicles.not-owner' });
  }
  await send(bo, 'dealership');
  await bo.run(Drive, kart);
  await ada.run(RevokeKeys, kart);
  expect(state()?.driverId).toBeNull();
  expect(await bo.attempt(Drive, kart)).toMatchObject({ code: 'vehicles.no-key' });
  expect((await ada.view(CarriedView)).stacks).toHaveLength(1);
  const { keys } = await ada.view(KeysView);
  expect(keys).toMatchObject([kart]);
  expect((await ada.view(CarriedView)).stacks[0]?.label).toBe(`Vehicle key: ${keys[0]?.label}`);
  expect((await bo.view(CarriedView)).stacks[0]?.label).toBe('Vehicle key');
  expect(await cashOf(ada)).toBe(874);
  await game.stop();
});

test('trunk and keys follow the id, whatever the plate says', async () => {
  const { game, ada, bo, kart, send, state, grant } = await bootTown();
  const trunk = { containerId: trunkId(kart.vehicleId) };
  await ada.run(MoveStack, { stackId: await grant(ada, 'brick'), to: trunk.containerId });
  const other = await bo.run(BuyVehicle, { model: 'kart' });
  await send(bo, 'garage');
  await bo.run(ChangePlate, { ...other, plate: state()?.plate ?? '' });
  await send(bo, 'dealership');
  await expect(bo.view(ContainerView, trunk)).rejects.toThrow();
  expect(await bo.attempt(Drive, kart)).toMatchObject({ code: 'vehicles.no-key' });

  await ada.run(LockVehicle, { ...kart, isLocked: false });
  expect((await bo.view(ContainerView, trunk)).stacks).toMatchObject([{ item: 'brick' }]);
  await send(ada, 'garage');
  await expect(ada.view(ContainerView, trunk)).rejects.toThrow();
  await game.stop();
});

test('a vehicle with an empty trunk is resold once, at half, and leaves nothing', async () => {
  const { game, ada, kart, grant, cashOf } = await bootTown();
  const stackId = await grant(ada, 'brick');
  await ada.run(MoveStack, { stackId, to: trunkId(kart.vehicleId) });
  expect(await ada.attempt(SellVehicle, kart)).toMatchObject({ code: 'vehicles.trunk-not-empty' });
  await ada.run(MoveStack, { stackId, to: carriedId(ada.characterId) });
  expect((await ada.view(GarageView)).vehicles).toMatchObject([{ resalePrice: 500, hasKey: true }]);
  await ada.run(SellVehicle, kart);
  expect(await ada.attempt(SellVehicle, kart)).toMatchObject({ code: 'vehicles.unknown' });
  expect(await cashOf(ada)).toBe(1499);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(kart.vehicleId);
  await game.stop();
});

test('a statement words what was paid for a vehicle', async () => {
  const { game, ada, kart, send } = await bootTown();
  await send(ada, 'garage');
  await ada.run(TowVehicle, kart);
  const { lines } = await ada.query(StatementQuery, {});
  expect(lines.map(({ description }) => description)).toEqual([
    'Tow truck',
    'Vehicle bought',
    'Starting cash',
  ]);
  await game.stop();
});
