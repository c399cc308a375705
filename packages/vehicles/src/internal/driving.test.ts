import { DeleteCharacter, Health, LeaveWorld } from '@applejack/characters';
import { Toast } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Drop, UseItem } from '@applejack/inventory';
import {
  InteractionsView,
  Steer,
  Things,
  ThingsView,
  Walk,
  PaceView,
  Reports,
} from '@applejack/world';
import { expect, test } from 'vitest';
import {
  CurrentVehicleView,
  Drive,
  GetOut,
  LockVehicle,
  Refuel,
  Ride,
  VEHICLE_KIND,
  VehicleLeft,
  Vehicles,
} from '../index.ts';
import { TOWN, bootTown } from './town.fixture.ts';

type Town = Awaited<ReturnType<typeof bootTown>>;

async function bootOnTheRoad() {
  const town = await bootTown();
  const { ada, bo, kart } = town;
  await ada.run(Drive, kart);
  await ada.run(LockVehicle, { ...kart, isLocked: false });
  await bo.run(Ride, kart);
  return town;
}

test('driving needs a key and reach, and riding an open door, a driver and a seat', async () => {
  const { game, ada, bo, kart, send } = await bootTown();
  expect(await bo.attempt(Drive, kart)).toMatchObject({ code: 'vehicles.no-key' });
  expect(await bo.attempt(LockVehicle, { ...kart, isLocked: false })).toMatchObject({
    code: 'vehicles.no-key',
  });
  expect(await bo.attempt(Ride, kart)).toMatchObject({ code: 'vehicles.locked' });
  await ada.run(LockVehicle, { ...kart, isLocked: false });
  expect(await bo.attempt(Ride, kart)).toMatchObject({ code: 'vehicles.no-driver' });
  await send(ada, 'garage');
  expect(await ada.attempt(Drive, kart)).toMatchObject({ code: 'world.out-of-reach' });
  await send(ada, 'dealership');
  await ada.run(Drive, kart);
  await bo.run(Ride, kart);
  expect(await (await game.join('Cy')).attempt(Ride, kart)).toMatchObject({
    code: 'vehicles.no-seat',
  });
  expect(await ada.attempt(Drop, { stackId: 'any' })).toMatchObject({ code: 'vehicles.driving' });
  await game.stop();
});

test('a vehicle takes its passenger along until the tank is empty, and a can gets it going', async () => {
  const { game, ada, bo, xOf, grant } = await bootOnTheRoad();
  await ada.run(Steer, { x: 1, y: 0 });
  await game.advance(2000);
  expect([xOf(ada), xOf(bo)]).toEqual([21, 21]);
  await game.advance(20_000);
  expect(xOf(ada)).toBeCloseTo(101, -0.5);
  expect(await ada.attempt(Steer, { x: 1, y: 0 })).toMatchObject({ code: 'world.cannot-move' });
  await bo.run(UseItem, { stackId: await grant(bo, 'can') });
  await game.advance(20_000);
  expect((await ada.view(CurrentVehicleView)).vehicle).toMatchObject({
    litres: 4,
    passengerIds: [bo.characterId],
  });
  await game.stop();
});

test('the station sells what fits, and nothing to one who cannot pay', async () => {
  const { game, ada, kart, state, cashOf } = await bootOnTheRoad();
  expect(await ada.attempt(Refuel, kart)).toMatchObject({ code: 'world.not-there' });
  await game.advance((await ada.run(Walk, { place: 'pumps' })).arrivesInMs + 100);
  expect(await ada.run(Refuel, kart)).toEqual({ litres: expect.closeTo(4, 0), price: 8 });
  expect([state()?.litres, await cashOf(ada)]).toEqual([10, 991]);
  expect(await ada.attempt(Refuel, kart)).toMatchObject({ code: 'vehicles.tank-full' });

  await game.advance((await ada.run(Walk, { x: 43, y: 0.5 })).arrivesInMs + 100);
  game.service(Economy).charge(ada.characterId, 991, 'test');
  const before = state();
  expect(await ada.attempt(Refuel, kart)).toMatchObject({
    code: expect.stringMatching(/^economy/),
  });
  expect(state()).toEqual(before);
  await game.stop();
});

test('whoever refuels is told how much went in, and what it cost', async () => {
  const { game, ada, bo, kart, grant } = await bootOnTheRoad();
  await game.advance((await ada.run(Walk, { place: 'pumps' })).arrivesInMs + 100);
  await ada.run(Refuel, { ...kart, litres: 1.26 });
  await bo.run(UseItem, { stackId: await grant(bo, 'can') });
  expect(ada.notices(Toast).at(-1)?.text).toBe('You put in 1.3 L of fuel for $3.');
  expect(bo.notices(Toast).at(-1)?.text).toMatch(/^You put in 2\.\d L of fuel\.$/);
  await game.stop();
});

test('a vehicle shows who rides in it, and not one who has got out on the same spot', async () => {
  const { game, ada, bo, xOf } = await bootOnTheRoad();
  const shown = async () => (await ada.view(ThingsView)).things[0]?.state.passengerIds;
  expect(await shown()).toEqual([bo.characterId]);
  await bo.run(GetOut);
  expect([await shown(), xOf(bo)]).toEqual([[], xOf(ada)]);
  await game.stop();
});

test.each<[string, (town: Town) => unknown]>([
  ['gets out', ({ ada }) => ada.run(GetOut)],
  ['leaves', ({ ada }) => ada.run(LeaveWorld)],
  ['is downed', ({ game, ada }) => game.service(Health).damage(ada.characterId, 100, 'test')],
  ['is teleported', ({ ada, send }) => send(ada, 'pumps')],
  ['is lost in a crash', ({ game }) => game.crash()],
])('when the driver %s, the vehicle and its passenger stay behind', async (_, stop) => {
  const town = await bootOnTheRoad();
  const { game, ada, bo, kart, state, xOf } = town;
  await game.advance((await ada.run(Walk, { x: 11, y: 0.5 })).arrivesInMs);
  await stop(town);
  await game.advance(1000);
  const key = { kind: VEHICLE_KIND, id: kart.vehicleId };
  expect(game.service(Things).get(key)).toEqual({ ...key, x: 11, y: 0.5 });
  expect([state()?.driverId, xOf(bo), game.facts(VehicleLeft).length]).toEqual([null, 11, 2]);
  await game.stop();
});

test('a vehicle whose model has gone stands still, and can be left', async () => {
  const { game, ada, kart } = await bootOnTheRoad();
  await game.reloadContent({ 'town.yaml': { ...TOWN, vehicles: {} } });
  expect(await ada.attempt(Steer, { x: 1, y: 0 })).toMatchObject({ code: 'world.cannot-move' });
  await ada.run(GetOut);
  expect(await ada.attempt(Drive, kart)).toMatchObject({ code: 'vehicles.inert' });
  await game.stop();
});

test('the first offer at a vehicle gets its owner in and out, and a borrower is put out by its deletion', async () => {
  const { game, ada, bo, kart, state } = await bootTown();
  async function takeFirstOffer(player = ada) {
    const action = (await player.view(InteractionsView)).targets[0]?.actions[0];
    await player.run(action?.name ?? '', action?.input);
    return action?.label;
  }
  expect([await takeFirstOffer(), await takeFirstOffer()]).toEqual(['Drive', 'Get out']);
  await ada.run('vehicles.give-key', { ...kart, to: bo.characterId });
  await takeFirstOffer(bo);
  expect(state()?.driverId).toBe(bo.characterId);
  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  expect(await bo.view(CurrentVehicleView)).toEqual({ vehicle: null });
  await game.stop();
});

test('a drive that an engine reports burns fuel, and the pace says when it is gone', async () => {
  const { game, ada, kart, state } = await bootTown();
  const { characterId } = ada;
  const { updates } = await ada.watch(PaceView);
  await ada.run(Drive, kart);
  let x = 1;
  async function roll(seconds: number) {
    for (let step = 0; step < seconds * 5; step++) {
      game.service(Reports).apply([{ characterId, x: (x += 2), y: 0.5 }]);
      await game.advance(200);
    }
  }
  await roll(4);
  expect(state()?.litres).toBeCloseTo(6, 0);
  await roll(7);
  const speeds = updates.map((each) => each.ok && each.value.runMetresPerSecond);
  expect([...new Set(speeds)]).toEqual([7, 10, 0]);
  expect(ada.notices(Toast).filter(({ text }) => text === 'The tank is empty.')).toHaveLength(1);

  game.service(Vehicles).refuel(kart.vehicleId, 4);
  await roll(2);
  expect(state()?.litres).toBeCloseTo(2, 0);
  await game.stop();
});
