import { Health, LeaveWorld } from '@applejack/characters';
import { Clock, Registries, Store } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CharacterTeleported,
  GaitListeners,
  PaceView,
  Passengers,
  PositionView,
  Report,
  Reports,
  Sight,
  SpeedBoosts,
  SpeedLimits,
  Steer,
  Walk,
} from '../../index.ts';
import { MAX_REPORTED } from '../space/points.ts';
import { SPAWN, bootTown } from '../town.fixture.ts';

const bootEngine = () => bootTown({}, { space: 'engine' });

test('a bad position spoils no other', async () => {
  const { game, ada, whereIs, world } = await bootTown();
  const [bo, cy] = [await game.join('Bo'), await game.join('Cy')];
  game.service(Passengers).carry(ada.characterId, cy.characterId);
  const at = { x: 5, y: 5 };
  const refused = game.service(Reports).apply([
    { characterId: 'nobody', ...at },
    { characterId: bo.characterId, x: 10.5, y: 1 },
    { characterId: bo.characterId, ...at, z: NaN },
    { characterId: bo.characterId, ...at, z: 32_001 },
    { characterId: bo.characterId, ...at, instance: 'moon' },
    { characterId: cy.characterId, x: 1, y: 1 },
    { characterId: ada.characterId, ...at, z: 2, heading: -90 },
  ]);
  expect(refused.map(({ code }) => code.replace('world.', ''))).toEqual([
    ...['not-in-world', 'blocked', 'blocked', 'blocked', 'unknown-instance', 'carried'],
  ]);
  expect([ada, bo, cy].map(whereIs)).toStrictEqual([{ ...at, z: 2 }, SPAWN, { ...at, z: 2 }]);
  expect(world.headingOf(cy.characterId)).toBe(270);

  const many = (length: number) => ({
    positions: Array.from({ length }, () => ({ characterId: bo.characterId, ...at })),
  });
  expect(await game.admin.run(Report, many(MAX_REPORTED))).toEqual({ refused: [] });
  expect(await game.admin.attempt(Report, many(MAX_REPORTED + 1))).toMatchObject({ ok: false });
  await game.stop();
});

test('a report stays in its instance unless it names one, rolls back, and is stored', async () => {
  const { game, ada, whereIs, world } = await bootEngine();
  const { characterId } = ada;
  const report = (rest: object) =>
    game.service(Reports).apply([{ characterId, x: -9000, y: 31_000, ...rest }]);
  expect(game.service(Reports).lastAtMs(characterId)).toBeUndefined();
  report({ instance: '7' });
  report({ instance: '', z: 0 });
  expect(whereIs()).toStrictEqual({ x: -9000, y: 31_000 });
  report({ instance: '7' });
  await game.advance(5000);
  report({ z: -3, heading: 12.5 });
  expect(game.service(Reports).lastAtMs(characterId)).toBe(game.service(Clock).now());
  const undone = () => {
    report({ x: 1 });
    throw new Error('no');
  };
  expect(() => game.service(Store).transact('test', undone)).toThrow('no');
  await game.advance(1100);
  await game.crash();
  expect(whereIs()).toStrictEqual({ x: -9000, y: 31_000, z: -3, instance: '7' });
  await ada.enter();
  expect(await ada.view(PositionView)).toMatchObject({ z: -3, instance: '7', heading: 12.5 });
  expect(game.service(Reports).lastAtMs(characterId)).toBeUndefined();
  expect(() => world.teleport(characterId, { x: 0, y: 0, heading: NaN })).toThrow('heading');
  await game.stop();
});

test('a report of the very spot leaves a walk alone, and one of another ends it', async () => {
  const { game, ada, whereIs } = await bootTown({});
  const report = (point: { x: number; y: number }) =>
    game.service(Reports).apply([{ characterId: ada.characterId, ...point, heading: 10 }]);
  await ada.run(Walk, { x: 200, y: 128 });
  await game.advance(500);
  report(whereIs());
  await game.advance(500);
  expect(whereIs().x).toBeCloseTo(131.8);
  report({ x: 100, y: 100 });
  await game.advance(500);
  expect(whereIs()).toEqual({ x: 100, y: 100 });
  await game.stop();
});

test('walking and teleports set the heading', async () => {
  const { game, ada, world } = await bootTown({});
  const { characterId } = ada;
  for (const [x, y, heading] of [
    [1, 0, 90],
    [0, 1, 180],
    [-1, -1, 315],
    [0, -1, 0],
  ] as const) {
    await ada.run(Steer, { x, y });
    await game.advance(100);
    expect(world.headingOf(characterId)).toBe(heading);
  }
  world.teleport(characterId, { x: 1, y: 1, z: 5, heading: 405 });
  world.teleport(characterId, { x: 2, y: 2, z: 0, instance: '' });
  expect(world.headingOf(characterId)).toBe(45);
  await game.advance(0);
  expect(game.facts(CharacterTeleported)).toStrictEqual([
    { characterId, x: 1, y: 1, z: 5, heading: 45 },
    { characterId, x: 2, y: 2, isShort: true },
  ]);
  await ada.run(LeaveWorld);
  expect(world.headingOf(characterId)).toBe(45);
  await game.stop();
});

test('a gait follows the reported speed, and does not flap however unevenly reports come', async () => {
  const { game, ada, world } = await bootEngine();
  const { characterId } = ada;
  const gaits: string[] = [];
  game
    .service(Registries)
    .open(GaitListeners)
    .add((_id, gait) => gaits.push(gait));
  const delays = fc.array(fc.integer({ min: 0, max: 120 }), { minLength: 50, maxLength: 50 });
  const property = fc.asyncProperty(fc.constantFrom(100, 200, 500), delays, async (gap, late) => {
    gaits.length = 0;
    let { x } = world.positionOf(characterId);
    let [count, lateMs] = [0, 0];
    for (const speed of [3.8, 7, 3.8, 0]) {
      for (let ms = 0; ms < 4000; ms += gap) {
        const waitMs = Math.max(0, gap - lateMs + (late[count++ % late.length] ?? 0));
        lateMs += waitMs - gap;
        await game.advance(waitMs);
        game.service(Reports).apply([{ characterId, x: (x += (speed * gap) / 1000), y: 0 }]);
      }
    }
    expect(gaits).toEqual(['walking', 'running', 'walking', 'still']);
  });
  await fc.assert(property, { seed: 15, numRuns: 30 });

  gaits.length = 0;
  game
    .service(Registries)
    .open(SpeedBoosts)
    .add(() => 20);
  game.service(Reports).apply([{ characterId, x: 0, y: 5 }]);
  await game.advance(1100);
  expect(gaits).toEqual(['riding', 'still']);
  await game.stop();
});

test('a watch of the pace runs again when the pace changes, and not when the character moves', async () => {
  const { game, ada } = await bootEngine();
  const { characterId } = ada;
  const bo = await game.join('Bo');
  let asked = 0;
  game
    .service(Registries)
    .open(SpeedLimits)
    .add(() => void asked++);
  const { updates } = await ada.watch(PaceView);
  asked = 0;
  for (let x = 1; x < 40; x++) {
    game.service(Reports).apply([{ characterId, x, y: 0 }]);
    await game.advance(200);
  }
  expect(asked).toBe(0);
  game.service(Passengers).carry(bo.characterId, characterId);
  await game.advance(50);
  game.service(Passengers).setDown(characterId);
  await game.advance(50);
  game.service(Health).damage(characterId, 1000, 'test');
  await game.advance(50);
  expect(updates.map((each) => each.ok && Object.values(each.value))).toEqual([
    [3.8, 7, null],
    [0, 0, bo.characterId],
    [3.8, 7, null],
    [0, 0, null],
  ]);
  await game.stop();
});

test('one who left is missed, even after the cell that it left has been dropped', async () => {
  const { game, ada, world } = await bootEngine();
  const bo = await game.join('Bo');
  world.teleport(bo.characterId, { x: 20, y: 0 });
  const watcher = game.service(Sight).watch(ada.characterId);
  expect(watcher.changes()?.entered).toHaveLength(2);
  for (let room = 0; room < 5000; room++)
    game.service(Reports).apply([{ characterId: bo.characterId, x: 0, y: 0, instance: `${room}` }]);
  expect(watcher.changes()?.left).toHaveLength(1);
  await game.stop();
});
