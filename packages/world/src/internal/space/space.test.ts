import { Registries } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Barriers,
  Directions,
  MapView,
  Space,
  Steer,
  Teleport,
  Things,
  Walk,
  ZoneEntered,
} from '../../index.ts';
import { WALLS, bootTown, townWith } from '../town.fixture.ts';
import { AreaGrid } from './grid.ts';
import { gapBetween } from './points.ts';

const square = (x: number, y: number, side = 4) => ({
  label: 'X',
  x,
  y,
  width: side,
  height: side,
});
const GAP = { label: 'Gate', x: 10, y: 6, width: 1, height: 2 };

test('walls and closed doors block a line on a map, and only instances do in an engine', async () => {
  const content = { ...townWith(WALLS), 'doors.yaml': { 'world.doors': { gate: GAP } } };
  for (const space of ['map', 'engine']) {
    const { game } = await bootTown(content, { space });
    const isClear = (y: number) => game.service(Space).isClear({ x: 8, y }, { x: 13, y });
    expect([isClear(1), isClear(7)]).toEqual([space === 'engine', true]);
    game
      .service(Registries)
      .open(Barriers)
      .add(() => true);
    expect(isClear(7)).toBe(space === 'engine');
    expect(game.service(Space).isOpen({ x: 10.5, y: 1 })).toBe(space === 'engine');
    const [here, there] = [
      { x: 1, y: 1 },
      { x: 1, y: 1, instance: 'a' },
    ];
    expect(game.service(Space).isClear(here, there)).toBe(false);
    expect(game.service(Space).distance(here, there)).toBe(Infinity);
    expect(game.service(Space).distance(here, { x: 3, y: 4, z: 6 })).toBe(7);
    await game.stop();
  }
});

test('nothing is in reach from far above it, and a walker comes down to the floor', async () => {
  const places = { shop: square(126, 126), roof: { ...square(126, 126), z: 500 } };
  const { game, ada, whereIs, world } = await bootTown({ 'a.yaml': { 'world.places': places } });
  const { characterId } = ada;
  const bo = await game.join('Bo');
  const things = game.service(Things);
  things.put({ kind: 'test.box', id: '1' }, whereIs());
  const felt = () => [
    world.placesAt(characterId).map(({ name }) => name),
    world.isInReach(characterId, bo.characterId),
    world.charactersNear(characterId, 100).length,
    things.inReach(characterId).length,
  ];
  world.teleport(characterId, { x: 128, y: 128, z: 1.2 });
  expect(felt()).toEqual([['shop'], true, 2, 1]);
  await game.admin.run(Teleport, { characterId, place: 'roof' });
  expect(felt()).toEqual([['roof'], false, 1, 0]);
  await game.advance((await ada.run(Walk, { x: 129, y: 128 })).arrivesInMs);
  expect(whereIs()).toStrictEqual({ x: 129, y: 128, z: 500 });
  await game.advance((await ada.run(Walk, { x: 135, y: 128 })).arrivesInMs);
  expect(whereIs()).toStrictEqual({ x: 135, y: 128 });
  await game.stop();
});

test("an engine's town comes from content, and leaves movement to the engine", async () => {
  const town = {
    'world.places': {
      bank: { ...square(-5000, -20), z: 30 },
      den: { ...square(0, 0), instance: '9' },
    },
    'world.zones': { state: { ...square(-32_000, -32_000, 64_000), rise: 1000 } },
    'world.doors': { vault: { ...square(-5000, -20, 1), z: 30, place: 'bank' } },
    'world.spawns': { pier: { x: -5001, y: -20, z: 30 } },
    'world.prison-points': { cell: { x: -1, y: -1, instance: 'jail' } },
  };
  const { game, ada, whereIs, world } = await bootTown({ 'town.yaml': town }, { space: 'engine' });
  const { characterId } = ada;
  await game.advance(50);
  expect(whereIs()).toEqual({ x: -5001, y: -20, z: 30 });
  expect(world.doorsInReach(characterId)).toMatchObject([{ id: 'vault' }]);
  expect(world.prisonPoints()).toEqual([{ x: -1, y: -1, instance: 'jail' }]);
  expect(game.facts(ZoneEntered)).toEqual([{ characterId, zone: 'state' }]);
  expect(await ada.view(MapView)).toMatchObject({ space: 'engine', places: [{ name: 'bank' }] });
  for (const attempt of [ada.attempt(Steer, { x: 1, y: 0 }), ada.attempt(Walk, { place: 'bank' })])
    expect(await attempt).toMatchObject({ code: 'world.moved-by-engine' });
  expect(game.service(Directions).note(characterId, 'den')).toMatchObject([{ actions: [] }]);

  await game.admin.run(Teleport, { characterId, place: 'bank', instance: 'any name' });
  expect(whereIs()).toEqual({ x: -4998, y: -18, z: 30, instance: 'any name' });
  expect([world.isAt(characterId, 'bank'), world.zonesAt(characterId)]).toEqual([false, []]);
  await game.admin.run(Teleport, { characterId, place: 'den' });
  expect(world.isAt(characterId, 'den')).toBe(true);
  expect(() => world.teleport(characterId, { x: -32_001, y: 0 })).toThrow('off the map');
  game.service(Things).put({ kind: 'test.box', id: '1' }, { x: -30_000, y: 30_000 });
  expect(game.service(Things).near({ x: 0, y: 0 }, Infinity)).toHaveLength(1);
  expect(game.service(Things).near(whereIs(), Infinity)).toEqual([]);
  await game.stop();
});

test.each([
  ['engine', { 'world.spawns': { far: { x: 40_000, y: 0 } } }, 'is out of range'],
  ['engine', { 'world.doors': { gate: { ...GAP, place: 'shpo' } } }, 'Did you mean "shop"?'],
  ['map', { 'world.spawns': { sea: { x: -5, y: 0 } } }, 'is in a wall or off the map'],
  ['map', { 'world.doors': { gate: { ...GAP, y: 0 } } }, 'Leave a gap'],
  ['map', { 'world.doors': { a: GAP, b: GAP } }, 'shares a tile with the door "b"'],
  ['map', { 'world.doors': { 'a@b': GAP } }, 'an id is'],
])('in the space %s, %j is refused', async (space, added, message) => {
  await expect(bootTown({ ...townWith(WALLS), 'a.yaml': added }, { space })).rejects.toThrow(
    message,
  );
});

test('a grid finds every area that is near, at any size and on either side of 0', () => {
  const metres = fc.integer({ min: -32_000, max: 32_000 });
  const side = fc.constantFrom(0, 3, 70, 900, 64_000);
  const areas = fc.array(fc.record({ x: metres, y: metres, width: side, height: side }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(areas, fc.nat(), side, (all, pick, reach) => {
      const { x = 0, y = 0, width = 0 } = all[pick % all.length] ?? {};
      const point = { x: x + width / 2, y: y - 2 };
      const isNear = (area: (typeof all)[number]) => gapBetween(point, area) <= reach;
      expect(new AreaGrid(all).around(point, reach).filter(isNear)).toEqual(all.filter(isNear));
    }),
    { seed: 15 },
  );
});
