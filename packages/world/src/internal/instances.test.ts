import { LeaveWorld } from '@applejack/characters';
import { Plugin, Registries, Store, defineContent, type ServiceResolver } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  Barriers,
  CloseInstance,
  InstanceKinds,
  Instances,
  MapArtView,
  MapKind,
  MapView,
  Passengers,
  Teleport,
  Things,
  Walk,
  World,
  WorldModule,
  ZoneEntered,
  ZoneLeft,
} from '../index.ts';
import { SPAWN, WALLS, townWith } from './town.fixture.ts';

const tile = (x: number, width = 1) => ({ label: 'X', x, y: 0, width, height: 1 });
const EXIT = { x: 5, y: 5 };
const BOX = { kind: 'flats.box', id: '1' };

class Flats extends Plugin {
  static readonly content = [
    defineContent(MapKind, {
      'flats.flat': {
        walls: ['.....#'],
        spawns: [{ x: 0.5, y: 0.5 }],
        places: [{ name: 'bed', ...tile(4) }],
        zones: [{ name: 'home', ...tile(0, 5) }],
        doors: [{ id: 'door', ...tile(2) }],
      },
    }),
  ];
  readonly manifest = {
    id: 'flats',
    displayName: 'Flats',
    version: '1.0.0',
    author: 'Test',
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [WorldModule];
  override initialize(services: ServiceResolver) {
    const kinds = services.getRequiredService(Registries).open(InstanceKinds);
    kinds.add({ name: 'flats.flat', map: 'flats.flat' });
    kinds.add({ name: 'flats.dream' });
  }
}

/** Ada is in the first flat, with a box. */
async function boot() {
  const game = await bootGame({ plugins: [Flats], content: townWith(WALLS) });
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const send = ({ characterId } = ada, id = 'flats.1', kind = 'flats.flat') =>
    game
      .service(World)
      .teleport(characterId, game.service(Instances).open(id, { kind, exit: EXIT }));
  const whereIs = ({ characterId } = ada) => game.service(World).positionOf(characterId);
  send();
  game.service(Things).put(BOX, whereIs());
  return { game, ada, bo, send, whereIs, box: () => game.service(Things).get(BOX) };
}
const HOME = { x: 0.5, y: 0.5, instance: 'flats.1' };

test('each instance has its own walls, doors, places and zones', async () => {
  const { game, ada, bo, send, whereIs } = await boot();
  const world = game.service(World);
  send(bo, 'flats.2');
  game
    .service(Registries)
    .open(Barriers)
    .add(({ id }) => id === 'door@flats.2');
  expect(await bo.attempt(Walk, { place: 'bed' })).toMatchObject({ code: 'world.no-path' });
  expect(await ada.attempt(Walk, { place: 'shop' })).toMatchObject({ code: 'world.no-path' });
  expect(await ada.attempt(Walk, { x: 5.5, y: 0.5 })).toMatchObject({ code: 'world.blocked' });
  await game.advance((await ada.run(Walk, { place: 'bed' })).arrivesInMs);
  expect(whereIs()).toEqual({ ...HOME, x: 4.5 });
  expect(world.isAt(ada.characterId, 'bed')).toBe(true);
  expect(world.charactersNear(ada.characterId, Infinity)).toEqual([ada.characterId]);
  expect(game.service(Things).inReach(bo.characterId)).toEqual([]);

  await game.admin.run(Teleport, { characterId: ada.characterId, instance: 'flats.2' });
  await game.advance(50);
  expect(world.isInReach(ada.characterId, bo.characterId)).toBe(true);
  const crossing = { characterId: ada.characterId, zone: 'home' };
  expect(game.facts(ZoneLeft)).toEqual([{ ...crossing, instance: 'flats.1' }]);
  expect(game.facts(ZoneEntered).at(-1)).toEqual({ ...crossing, instance: 'flats.2' });
  await game.stop();
});

test("a copy of the town has the town's places, and none of its people", async () => {
  const { game, ada, bo, send, whereIs } = await boot();
  send(ada, 'flats.night', 'flats.dream');
  expect(whereIs()).toEqual({ ...SPAWN, instance: 'flats.night' });
  expect(game.service(World).isInReach(ada.characterId, bo.characterId)).toBe(false);
  await game.advance((await ada.run(Walk, { place: 'shop' })).arrivesInMs);
  expect(game.service(World).isAt(ada.characterId, 'shop')).toBe(true);
  await game.stop();
});

test("a watch of the map follows its viewer, who cannot ask for another's", async () => {
  const { game, ada, bo, send } = await boot();
  const [map, art] = [await bo.watch(MapView), await bo.watch(MapArtView)];
  const other = { instance: 'flats.1' };
  await expect(bo.view(MapView, other)).rejects.toMatchObject({ code: 'world.unknown-instance' });
  expect(await game.admin.view(MapView, other)).toMatchObject({ ...other, width: 6 });
  expect(await game.admin.view(MapView)).toMatchObject({ width: 20 });
  expect(await ada.view(MapView, { instance: '' })).toMatchObject({ width: 20 });
  send(bo, 'flats.2');
  await game.advance(50);
  await game.admin.run(Teleport, { characterId: bo.characterId, place: 'shop' });
  for (const { updates } of [map, art])
    expect(updates.map((each) => each.ok && each.value.instance)).toEqual([
      ...[undefined, 'flats.2', undefined],
    ]);
  await game.stop();
});

test('an instance outlasts a crash, and closing it brings out everyone and everything', async () => {
  const { game, ada, bo, send, whereIs, box } = await boot();
  send(bo);
  await game.advance(0);
  await game.crash();
  await ada.enter();
  expect([whereIs(), whereIs(bo), box()]).toMatchObject([HOME, HOME, HOME]);

  const cy = await game.join('Cy');
  game.service(Passengers).carry(ada.characterId, cy.characterId);
  game.service(Things).attach({ ...BOX, id: 'cart' }, ada.characterId);
  const undone = () => {
    game.service(Instances).close('flats.1');
    throw new Error('no');
  };
  expect(() => game.service(Store).transact('test', undone)).toThrow('no');
  expect(whereIs(cy)).toEqual(HOME);

  game.service(Instances).close('flats.1');
  expect([ada, bo, cy].map(whereIs)).toEqual([EXIT, EXIT, EXIT]);
  expect(game.service(Things).near(EXIT, 0)).toHaveLength(2);
  expect(() => game.service(World).teleport(ada.characterId, HOME)).toThrow('no instance');
  await game.stop();
});

test('a reload turns nobody out, but when the plugin stays away people leave and things wait', async () => {
  const { game, ada, bo, send, whereIs, box } = await boot();
  send(bo);
  await bo.run(LeaveWorld);
  await game.removePlugin('flats');
  await game.advance(2000);
  await game.loadPlugin(Flats);
  await game.advance(10_000);
  expect(whereIs()).toEqual(HOME);

  await game.removePlugin('flats');
  await game.advance(7000);
  expect([whereIs(), whereIs(bo)]).toEqual([EXIT, EXIT]);
  expect(await ada.view(MapView)).toMatchObject({ width: 20 });
  await game.loadPlugin(Flats);
  expect([whereIs(), whereIs(bo), box()]).toEqual([EXIT, HOME, { ...BOX, ...HOME }]);

  await game.removePlugin('flats');
  await game.restart();
  await bo.enter();
  expect(whereIs(bo)).toEqual(EXIT);
  await game.admin.run(CloseInstance, { instance: 'flats.1' });
  expect(box()).toEqual({ ...BOX, ...EXIT });
  await game.stop();
});
