import { Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { bootGame } from '@applejack/testing';
import { Vehicles, VehiclesModule } from '@applejack/vehicles';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { ErrandAbandoned, ErrandCompleted } from './contract.ts';
import Errands from './index.ts';

const place = (x, y) => ({ label: `At ${x}, ${y}`, x: x - 2, y: y - 2, width: 4, height: 4 });
const TOWN = {
  'world.places': {
    plaza: place(128, 128),
    farm: place(228, 128),
    'home-1': place(128, 78),
    'home-2': place(128, 178),
    // Too near the plaza to be a first stop.
    workshop: place(138, 128),
  },
  'world.doors': { front: { label: 'Front', place: 'home-1', x: 127, y: 80, width: 2, height: 1 } },
};
const CAR = {
  vehicles: {
    cab: {
      name: 'Cab',
      price: 100,
      metresPerSecond: 11,
      seats: 4,
      tankLitres: 30,
      litresPerMinute: 1,
      trunk: { slots: 1, maxWeight: 1 },
    },
  },
};

async function boot(modules = [], town = TOWN) {
  const game = await bootGame({
    modules,
    plugins: [{ plugin: Errands, folder: new URL('..', import.meta.url) }],
    content: { 'town.yaml': town },
  });
  const ann = await game.join('Ann');
  const markers = async (player = ann) => (await player.view('world.markers')).markers;
  return {
    game,
    ann,
    markers,
    cash: () => game.service(Economy).cashOf(ann.characterId),
    async travel(run = true) {
      const [{ x, y }] = await markers();
      await game.advance((await ann.run('world.walk', { x, y, run })).arrivesInMs);
    },
    offers: async () =>
      (await ann.view('world.interactions')).targets.flatMap(({ actions }) =>
        actions.map(({ label }) => label),
      ),
  };
}

test('a newcomer is pointed to the dispatcher, and is paid by the metre, with a tip only if quick', async () => {
  const { game, ann, markers, travel, offers, cash } = await boot();
  const bob = await game.join('Bob');
  expect(await markers()).toMatchObject([{ label: 'Paid work' }]);
  const board = await ann.panel('errands.board');
  expect(board.rows.map(({ id }) => id)).toEqual(['errands.express', 'errands.post']);
  const before = cash();
  await board.press('Take it', { rowId: 'errands.express' });
  expect(await markers()).toMatchObject([{ x: 228, y: 128 }]);
  expect(await markers(bob)).toMatchObject([{ label: 'Paid work' }]);
  expect(await ann.attempt('errands.finish-stop')).toMatchObject({ code: 'world.out-of-reach' });
  expect(await ann.attempt('errands.take', { route: 'errands.post' })).toMatchObject({
    code: 'errands.busy',
  });
  await travel();
  expect(await offers()).toContain('Hand over the parts');
  expect(await ann.run('errands.finish-stop')).toEqual({ pay: 24 + 14, isDone: true });
  expect([cash() - before, await markers()]).toEqual([38, []]);
  expect(await ann.attempt('errands.finish-stop')).toMatchObject({ code: 'errands.none' });
  expect(await ann.attempt('errands.take', { route: 'errands.express' })).toMatchObject({
    code: 'world.not-there',
  });

  game.service(World).teleport(ann.characterId, { x: 128, y: 128 });
  await ann.run('errands.take', { route: 'errands.express' });
  await game.advance(20_000);
  await travel();
  expect(await ann.run('errands.finish-stop')).toMatchObject({ pay: 24 });
  await game.stop();
});

test('a round goes on across a reload, and a home’s customer waits outside its door', async () => {
  const { game, ann, markers, travel } = await boot();
  await ann.run('errands.take', { route: 'errands.post' });
  const stops = [];
  for (const isLast of [false, true]) {
    stops.push((await markers())[0].y);
    await travel();
    await game.loadPlugin({ plugin: Errands, folder: new URL('..', import.meta.url) });
    expect(await ann.run('errands.finish-stop')).toMatchObject({ isDone: isLast });
  }
  expect(stops.toSorted((a, b) => a - b)).toEqual([82.5, 178]);
  expect(game.facts(ErrandCompleted)).toHaveLength(1);
  await game.stop();
});

test.each([
  [
    'teleported',
    (game, ann) =>
      game.admin.run('world.teleport', { characterId: ann.characterId, place: 'farm' }),
  ],
  ['downed', (game, ann) => game.service(Health).damage(ann.characterId, 1000, 'test')],
  ['left', (game) => game.restart()],
  ['gave-up', (_game, ann) => ann.run('errands.give-up')],
])('an errand ends unpaid when its courier has %s', async (cause, happen) => {
  const { game, ann, cash } = await boot();
  const before = cash();
  await ann.run('errands.take', { route: 'errands.express' });
  await happen(game, ann);
  await game.advance(0);
  expect(game.facts(ErrandAbandoned)).toMatchObject([{ cause }]);
  expect(cash()).toBe(before);
  await game.stop();
});

test('a fare needs a driver at each end, and pays on arrival', async () => {
  const { game, ann, travel, offers } = await boot([VehiclesModule], { ...TOWN, ...CAR });
  const vehicles = game.service(Vehicles);
  const refusal = { code: 'errands.not-driving' };
  expect(await ann.attempt('errands.take', { route: 'errands.taxi' })).toMatchObject(refusal);
  const { id } = vehicles.buy(ann.characterId, 'cab');
  vehicles.fetch(id, { x: 128, y: 128 });
  vehicles.drive(ann.characterId, id);
  await ann.run('errands.take', { route: 'errands.taxi' });
  await travel();
  expect((await offers())[0]).toBe('Pick up');
  expect(await ann.run('errands.finish-stop')).toEqual({ pay: 0, isDone: false });
  await travel();
  vehicles.getOut(ann.characterId);
  expect(await ann.attempt('errands.finish-stop')).toMatchObject(refusal);
  vehicles.drive(ann.characterId, id);
  expect((await ann.run('errands.finish-stop')).pay).toBeGreaterThan(20);
  await game.stop();
});

test('on a map without its places, it shows nothing', async () => {
  const { game, ann, markers } = await boot([], {});
  expect([await markers(), (await ann.view('world.npcs')).npcs]).toEqual([[], []]);
  expect((await ann.view('core.tools')).tools.map(({ panel }) => panel)).not.toContain(
    'errands.board',
  );
  await game.stop();
});
