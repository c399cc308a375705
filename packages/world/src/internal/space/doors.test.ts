import { Health } from '@applejack/characters';
import { Registries } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Barriers,
  MapView,
  SpawnRules,
  Steer,
  ThingsView,
  Walk,
  isOpen,
  step,
  withClosedDoors,
} from '../../index.ts';
import { isUnobstructed } from './lines.ts';
import { between, bootTown } from '../town.fixture.ts';

const FRONT = { id: 'front', label: 'Front', x: 5, y: 1, width: 1, height: 1, group: 'house' };
const BACK = { ...FRONT, id: 'back', y: 5 };
const MAP = {
  walls: ['.....#....', '..........', '.....#....', '.....#....', '.....#....', '..........'],
  spawns: [
    { x: 2.5, y: 1.5 },
    { x: 8.5, y: 0.5, job: 'chef' },
  ],
  doors: [FRONT, BACK],
  places: [{ name: 'house', label: 'House', kind: 'home', x: 6, y: 0, width: 4, height: 6 }],
};
const INSIDE = { x: 8.5, y: 1.5 };

async function boot() {
  const town = await bootTown({ 'map.yaml': { 'world.maps': { town: MAP } } });
  const registries = town.game.service(Registries);
  const close = (...ids: string[]) => registries.open(Barriers).add(({ id }) => ids.includes(id));
  return { ...town, registries, close };
}

test('a closed door stops a character where a client predicts', async () => {
  const { game, ada, whereIs, close } = await boot();
  close('front');
  const map = await ada.view(MapView);
  const { things } = await ada.view(ThingsView);
  const closed = map.doors.filter(
    ({ id }) => things.find((each) => each.id === id)?.state.isClosed,
  );
  const predicted = step(withClosedDoors(map, closed), whereIs(), { x: 1, y: 0 }, 8);
  await ada.run(Steer, { x: 1, y: 0 });
  await game.advance(2000);
  expect([whereIs(), predicted]).toEqual([
    { x: 4.75, y: 1.5 },
    { x: 4.75, y: 1.5 },
  ]);
  await game.stop();
});

test('a walk goes round a closed door, and is refused if all are closed', async () => {
  const { game, ada, whereIs, close } = await boot();
  const open = close('front', 'back');
  expect(await ada.attempt(Walk, INSIDE)).toMatchObject({ code: 'world.no-path' });
  open();
  close('front');
  const { arrivesInMs } = await ada.run(Walk, INSIDE);
  expect(arrivesInMs).toBeGreaterThan(2500);
  await game.advance(arrivesInMs);
  expect(whereIs()).toEqual(INSIDE);
  await game.stop();
});

test('a door that closes ends a walk, but traps nobody in the doorway', async () => {
  const { game, ada, whereIs, world, close } = await boot();
  await ada.run(Walk, INSIDE);
  close('front', 'back');
  await game.advance(3000);
  expect(whereIs().x).toBeLessThan(5);

  world.teleport(ada.characterId, { x: 5.5, y: 1.5 });
  await game.advance((await ada.run(Walk, INSIDE)).arrivesInMs);
  expect(whereIs()).toEqual(INSIDE);
  await game.stop();
});

test('reach passes an open door, but no wall or closed door', async () => {
  const { game, ada, world, close } = await boot();
  const bo = await game.join('Bo');
  function reachAt(y: number) {
    world.teleport(ada.characterId, { x: 4.5, y });
    world.teleport(bo.characterId, { x: 6.5, y });
    return [
      world.isInReach(ada.characterId, bo.characterId),
      world.isAt(ada.characterId, 'house'),
      world.canReach(ada.characterId, FRONT),
    ];
  }
  expect(reachAt(3.5)).toEqual([false, false, true]);
  expect(reachAt(1.5)).toEqual([true, true, true]);
  close('front');
  expect(reachAt(1.5)).toEqual([false, false, true]);
  expect(world.charactersNear(ada.characterId, 2)).toHaveLength(2);
  expect(world.charactersNear(ada.characterId, 1.9)).toEqual([ada.characterId]);
  await game.stop();
});

test('no line slips between two walls that meet at a corner', () => {
  const terrain = { tileSize: 1, walls: ['.#', '#.'] };
  expect(isUnobstructed(terrain, { x: 0.5, y: 0.5 }, { x: 1.5, y: 1.5 })).toBe(false);
});

test('no steps pass closed doors', () => {
  const terrain = withClosedDoors({ tileSize: 1, walls: MAP.walls }, MAP.doors);
  const move = fc.record({ x: between(-1, 1), y: between(-1, 1), distance: between(0, 10) });
  const staysOut = fc.property(fc.array(move), (moves) => {
    let at = { x: 2.5, y: 1.5 };
    for (const each of moves) at = step(terrain, at, each, each.distance);
    return at.x < 5 && isOpen(terrain, at);
  });
  fc.assert(staysOut, { seed: 1, numRuns: 500 });
});

test('doors of a group are linked, and places are found by kind', async () => {
  const { game, world } = await boot();
  expect(world.linkedDoors('front').map(({ id }) => id)).toEqual(['back', 'front']);
  expect([world.places('home').length, world.places('shop').length]).toEqual([1, 0]);
  await game.stop();
});

test.each([
  [{ job: 'chef' }, { x: 8.5, y: 0.5 }],
  [{ job: 'baker' }, { x: 2.5, y: 1.5 }],
  [INSIDE, INSIDE],
])('the spawn rule %j leads to %j', async (answer, point) => {
  const { game, ada, whereIs, registries } = await boot();
  registries.open(SpawnRules).add(() => answer);
  game.service(Health).damage(ada.characterId, 100, 'test');
  await game.advance(30_000);
  expect(whereIs()).toEqual(point);
  await game.stop();
});
