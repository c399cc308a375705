import { GameModule, Registries, Views, defineView } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  Interactions,
  InteractionsView,
  NearbyView,
  ReachPolicy,
  Space,
  Steer,
  ThingKinds,
  Things,
  World,
  WorldModule,
} from '../../index.ts';

const Around = defineView({
  name: 'probe.around',
  description: 'What the world says is around',
  output: z.array(z.string()),
});
const Stretch = defineView({
  name: 'probe.stretch',
  description: 'Which ten metres you are in',
  output: z.number(),
});
const street = { label: 'Here', y: 0, width: 2, height: 3 };
const content = {
  'map.yaml': {
    'world.maps': {
      town: {
        walls: Array(3).fill('.'.repeat(120)),
        spawns: [{ x: 1.5, y: 1.5 }],
        places: [{ name: 'shop', x: 40, ...street }],
        zones: [{ name: 'yard', x: 60, ...street, width: 6 }],
        doors: [{ id: 'gate', label: 'Gate', x: 100, y: 0, width: 1, height: 1 }],
      },
    },
  },
};

async function walkDownTheStreet() {
  const runs = { count: 0 };
  let stretchOf;
  class Probe extends GameModule {
    static readonly id = 'probe';
    readonly name = 'Probe';
    override readonly dependsOn = [WorldModule];

    override registerServices(services) {
      services.decorate(ReachPolicy, (inner) => ({
        allows: (request) => stretchOf(request.characterId) >= 0 && inner.allows(request),
      }));
      services.decorate(World, (inner) => ({
        positionOf: (id) => (runs.count++, inner.positionOf(id)),
      }));
    }

    override initialize(services) {
      const { registries, views, world } = services.resolve({
        registries: Registries,
        views: Views,
        world: World,
      });
      const look = () => [{ label: 'Look', window: 'probe.look' }];
      registries
        .open(ThingKinds)
        .add({ name: 'probe.crate', describe: () => ({ label: 'Crate' }) });
      registries.open(Interactions).add({ thing: look, door: look });
      stretchOf = views.memo((id) => Math.floor(world.positionOf(id).x / 10));
      views.provide(Stretch, ({ actor }) => stretchOf(actor.characterId));
      views.provide(Around, ({ actor: { characterId } }) => [
        ...world.placesAt(characterId).map(({ name }) => name),
        ...world.zonesAt(characterId).map(({ name }) => name),
        ...(world.isAt(characterId, 'shop') ? ['at the shop'] : []),
      ]);
    }
  }
  const game = await bootGame({ modules: [WorldModule, Probe], content });
  const ada = await game.join('Ada');
  game.service(Things).put({ kind: 'probe.crate', id: 'one' }, { x: 80, y: 1.5 });
  return { game, ada, runs, start: () => ada.run(Steer, { x: 1, y: 0 }) };
}

test('a watch of what is around a walker is never more than 200 ms behind a fresh read', async () => {
  const { game, ada, start } = await walkDownTheStreet();
  const seen = new Set();
  const views = [Around, InteractionsView];
  const watches = await Promise.all(views.map((view) => ada.watch(view)));
  const reads = [];
  await start();
  for (let tick = 0; tick < 600; tick++) {
    await game.advance(50);
    reads.push(await Promise.all(views.map((view) => ada.view(view))));
    watches.forEach(({ updates }, index) => {
      const { value } = updates.at(-1);
      expect(reads.slice(-5).map((both) => both[index])).toContainEqual(value);
      for (const name of value.targets?.map(({ id }) => id) ?? value) seen.add(name);
    });
  }
  expect([...seen]).toEqual(['shop', 'at the shop', 'yard', 'one', 'gate']);
  await game.stop();
});

test('steps that are far from every place and zone run nothing again', async () => {
  const { game, ada, runs, start } = await walkDownTheStreet();
  await ada.watch(Around);
  await start();
  await game.advance(500);
  const before = runs.count;
  await game.advance(3000);
  expect(runs.count).toBe(before);
  await game.advance(7000);
  expect(runs.count).toBeGreaterThan(before);
  await game.stop();
});

test('a memo of a position follows the steps, though a rule of reach was first to ask for it', async () => {
  const { game, ada, start } = await walkDownTheStreet();
  await game.join('Bo');
  await ada.watch(NearbyView);
  const watch = await ada.watch(Stretch);
  await start();
  await game.advance(3000);
  expect(watch.updates.map(({ value }) => value)).toEqual([0, 1]);
  await game.stop();
});

test.each([1e300, -1e17, Infinity, NaN])('no line is clear to or from an x of %d', async (x) => {
  const { game } = await walkDownTheStreet();
  const [here, there] = [
    { x: 1.5, y: 1.5 },
    { x, y: 1.5 },
  ];
  const space = game.service(Space);
  expect([space.isClear(here, there), space.isClear(there, here)]).toEqual([false, false]);
  await game.stop();
});
