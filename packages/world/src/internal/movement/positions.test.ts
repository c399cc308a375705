import {
  CharactersModule,
  CreateCharacter,
  DeleteCharacter,
  LeaveWorld,
} from '@applejack/characters';
import { Store } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { MapView, PositionView, Steer, Teleport, Walk, World, WorldModule } from '../../index.ts';
import { SPAWN, WALLS, apart, bootTown, townWith } from '../town.fixture.ts';

test('walkers are stored together, every few seconds', async () => {
  const { game, ada, whereIs } = await bootTown({});
  const bo = await game.join('Bo');
  const before = game.journal.length;
  for (const player of [ada, bo]) await player.run(Steer, { x: 1, y: 0 });
  await game.advance(12_000);
  expect(game.journal.slice(before).map(({ changes }) => changes.length)).toEqual([2, 2]);

  const live = whereIs();
  await game.crash();
  expect(apart(live, whereIs())).toBeLessThan(5 * 3.8);
  await game.stop();
});

test.each(['arriving', 'stopping', 'leaving', 'another command'])(
  'a crash after %s finds the character where it was',
  async (event) => {
    const { game, ada, whereIs } = await bootTown();
    await ada.run(Walk, event === 'arriving' ? { x: 5, y: 2 } : { place: 'shop' });
    await game.advance(1000);
    if (event === 'stopping') await ada.run(Steer, { x: 0, y: 0 }).then(() => game.advance(50));
    if (event === 'leaving') await ada.run(LeaveWorld);
    if (event === 'another command') await ada.run(CreateCharacter, { name: 'Other' });
    const live = whereIs();
    await game.crash();
    expect(whereIs()).toEqual(live);
    expect(live).not.toEqual(SPAWN);
    await game.stop();
  },
);

test('a clean stop keeps a walker exactly where it was', async () => {
  const { game, ada, whereIs } = await bootTown();
  await ada.run(Walk, { place: 'shop' });
  await game.advance(1000);
  const live = whereIs();
  await game.restart();
  await ada.enter();
  expect(await ada.view(PositionView)).toMatchObject({ ...live, isMoving: false });
  await game.stop();
});

test('a teleport is seen at once, and a rollback leaves the walk as it was', async () => {
  const { game, ada, world, whereIs } = await bootTown();
  const { arrivesInMs } = await ada.run(Walk, { place: 'shop' });
  await game.advance(1000);
  const live = whereIs();

  expect(() =>
    game.service(Store).transact('test', () => {
      world.teleport(ada.characterId, { x: 18, y: 6 });
      throw new Error(`In the vault: ${String(world.isAt(ada.characterId, 'vault'))}`);
    }),
  ).toThrow('In the vault: true');
  expect(whereIs()).toEqual(live);
  await game.advance(arrivesInMs);
  expect(whereIs()).toEqual({ x: 18, y: 1 });
  await game.stop();
});

test('a teleport ends a walk and survives a crash, and only staff may order one', async () => {
  const { game, ada, world, whereIs } = await bootTown();
  const order = { characterId: ada.characterId, place: 'vault' };
  await ada.run(Walk, { place: 'shop' });
  expect(await ada.attempt(Teleport, order)).toMatchObject({ code: 'core.forbidden' });
  expect(() => {
    world.teleport(ada.characterId, { x: 10.5, y: 0 });
  }).toThrow(/in a wall/);

  await game.admin.run(Teleport, order);
  expect(await ada.view(PositionView)).toMatchObject({ isMoving: false });
  await game.crash();
  expect(whereIs()).toEqual({ x: 18.5, y: 6.5 });
  await game.admin.run(Teleport, { ...order, place: 'shop' });
  await ada.enter();
  expect(whereIs()).toEqual({ x: 18, y: 1 });
  await game.stop();
});

test.each([
  ['in a wall', { x: 5, y: 6 }, WALLS.with(6, '#'.repeat(20))],
  ['off the map', { x: 5, y: 7 }, WALLS.slice(0, 7)],
])('someone whom a new map puts %s goes to the spawn', async (_where, point, walls) => {
  const { game, ada, world, whereIs } = await bootTown();
  world.teleport(ada.characterId, point);
  await game.restart({ content: townWith(walls) });
  expect(whereIs()).toEqual(SPAWN);
  await ada.enter();
  expect(game.kernel.snapshot()['world.positions']).toMatchObject([SPAWN]);
  await game.stop();
});

test('a character from before the module is placed, and its deletion leaves nothing', async () => {
  const game = await bootGame({ modules: [CharactersModule] });
  const ada = await game.join('Ada');
  await game.restart({ modules: [WorldModule], content: townWith(WALLS) });
  await ada.enter();
  await ada.run(Steer, { x: 1, y: 0 });
  await game.advance(1000);
  expect(game.service(World).positionOf(ada.characterId).x).toBeCloseTo(SPAWN.x + 3.8);

  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  await game.advance(10_000);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});

test('too far, offline and unknown are all just out of reach', async () => {
  const { game, ada, world } = await bootTown();
  const bo = await game.join('Bo');
  const reach = (otherId: string) => () => {
    world.requireReach(ada.characterId, otherId);
  };
  world.teleport(bo.characterId, { ...SPAWN, x: SPAWN.x + 3.01 });
  expect(reach(bo.characterId)).toThrow('They are not within reach.');
  world.teleport(bo.characterId, { ...SPAWN, x: SPAWN.x + 3 });
  expect(reach(bo.characterId)).not.toThrow();
  await bo.run(LeaveWorld);
  expect(reach(bo.characterId)).toThrow('They are not within reach.');
  expect(reach('nobody')).toThrow('They are not within reach.');
  await game.stop();
});

test('content adds places to any map, if there is room to stand in them', async () => {
  const well = { label: 'Well', x: 9, y: 0, width: 3, height: 2 };
  const withWell = (place: object) => ({
    ...townWith(WALLS),
    'places.yaml': { 'world.places': { well: place } },
  });
  const { game, ada, whereIs } = await bootTown(withWell(well));
  expect((await ada.view(MapView)).places).toContainEqual({ name: 'well', kind: 'place', ...well });
  await game.advance((await ada.run(Walk, { place: 'well' })).arrivesInMs);
  expect(apart(whereIs(), { x: 10.5, y: 1 })).toBeLessThan(1);
  await game.stop();

  await expect(bootTown(withWell({ ...well, x: 500 }))).rejects.toThrow(
    /places.yaml: .*well: has no open ground/,
  );
});
