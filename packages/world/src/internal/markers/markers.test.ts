import { Plugin, Registries, Store, Clock, defineTable } from '@applejack/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Directions, InstanceKinds, Instances, MarkerSources, WorldModule } from '../../index.ts';
import { bootTown } from '../town.fixture.ts';

const markersOf = async (player) => (await player.view('world.markers')).markers;

test('a waypoint is its owner’s alone, outlasts a restart, and goes on arrival', async () => {
  const { game, ada } = await bootTown();
  const bo = await game.join('Bo');
  await ada.run('world.set-waypoint', { place: 'shop' });
  expect(await markersOf(bo)).toEqual([]);
  await game.restart();
  await ada.enter();
  expect(await markersOf(ada)).toMatchObject([{ label: 'the shop', x: 18, y: 1 }]);
  const { arrivesInMs } = await ada.run('world.walk', { place: 'shop' });
  await game.advance(arrivesInMs);
  expect(await markersOf(ada)).toEqual([]);

  await ada.run('world.set-waypoint', { x: 1, y: 1 });
  await (await ada.panel('world.map')).press('Clear the waypoint');
  expect(await markersOf(ada)).toEqual([]);
  expect(await ada.attempt('world.set-waypoint', { place: 'moon' })).toMatchObject({
    code: 'world.unknown-place',
  });
  await game.stop();
});

test('a group’s marker reaches who joins later, follows its character, ends, and goes with its plugin', async () => {
  const { game, ada, world } = await bootTown();
  const bo = await game.join('Bo');
  const Hunters = defineTable({ name: 'hunt.hunters', row: z.object({ id: z.string() }) });
  const untilMs = game.service(Clock).now() + 10_000;
  let join;
  class Hunt extends Plugin {
    manifest = {
      id: 'hunt',
      displayName: 'Hunt',
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '^1.0.0',
    };
    dependsOn = [WorldModule];
    initialize(services) {
      const { store, registries } = services.resolve({ store: Store, registries: Registries });
      const hunters = store.open(Hunters);
      join = (id) => store.transact('hunt.join', () => hunters.put({ id }));
      const markers = [
        { id: 'fox', label: 'Fox', at: { characterId: bo.characterId }, untilMs },
        { id: 'lodge', label: 'Lodge', at: { place: 'shop' } },
        { id: 'lost', label: 'Lost', at: { place: 'moon' } },
      ];
      registries
        .open(MarkerSources)
        .add({ name: 'hunt.all', of: (id) => (hunters.get(id) ? markers : []) });
    }
  }
  await game.loadPlugin(Hunt);
  const watch = await ada.watch('world.markers');
  const seen = async (ms = 100) => {
    await game.advance(ms);
    return watch.updates.at(-1).value.markers.map(({ label, x }) => [label, x]);
  };
  expect(await seen()).toEqual([]);
  join(ada.characterId);
  world.teleport(bo.characterId, { x: 5, y: 5 });
  expect(await seen()).toEqual([
    ['Fox', 5],
    ['Lodge', 18],
  ]);
  expect(await markersOf(bo)).toEqual([]);

  game.service(Registries).open(InstanceKinds).add({ name: 'test.den' });
  const den = game.service(Instances).open('test.den', { kind: 'test.den', exit: { x: 7, y: 7 } });
  world.teleport(bo.characterId, den);
  expect(await seen()).toEqual([
    ['Fox', 7],
    ['Lodge', 18],
  ]);
  expect(await seen(11_000)).toEqual([['Lodge', 18]]);
  await game.removePlugin('hunt');
  expect(await seen()).toEqual([]);

  const [offer] = game.service(Directions).offer(bo.characterId, { x: 3, y: 3 });
  await bo.press(offer);
  expect(await markersOf(bo)).toEqual([]);
  game.service(Instances).close('test.den');
  expect(await markersOf(bo)).toMatchObject([{ x: 3, y: 3 }]);
  await game.stop();
});
