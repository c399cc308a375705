import { CreateCharacter, Health, SelectCharacter } from '@applejack/characters';
import { Clock, Content, Registries } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MapKind,
  PositionView,
  SpeedLimits,
  Steer,
  Teleport,
  TickListeners,
  Walk,
  isOpen,
  step,
} from '../../index.ts';
import { SPAWN, WALLS, apart, between, bootTown } from '../town.fixture.ts';

test.each([
  [false, 3.8],
  [true, 7],
])('with run %s, a second takes a character %d m, as a client predicts', async (run, metres) => {
  const { game, ada, whereIs } = await bootTown({});
  const from = whereIs();
  await ada.run(Steer, { x: 3, y: 4, run });
  await game.advance(1000);
  await ada.run(Steer, { x: 0, y: 0 });
  await game.advance(1000);

  const field = { tileSize: 256, walls: ['.'] };
  expect(apart(from, whereIs())).toBeCloseTo(metres);
  expect(apart(whereIs(), step(field, from, { x: 3, y: 4 }, metres))).toBeCloseTo(0);
  await game.stop();
});

test('a walk goes around the wall, and arrives when it said it would', async () => {
  const { game, ada, world, whereIs } = await bootTown();
  const bo = await game.join('Bo');
  await game.advance(30);
  const { arrivesInMs } = await ada.run(Walk, { place: 'shop' });
  await game.advance(arrivesInMs - 100);
  expect(await ada.view(PositionView)).toMatchObject({ isMoving: true });
  expect(() => {
    world.requireAt(bo.characterId, 'shop');
  }).toThrow('You need to be at the shop for that.');

  await game.advance(100);
  expect(await ada.view(PositionView)).toEqual({
    x: 18,
    y: 1,
    heading: 50,
    walkMetresPerSecond: 3.8,
    runMetresPerSecond: 7,
    carrierId: null,
    places: ['shop'],
    isMoving: false,
  });
  await game.admin.run(Teleport, { characterId: bo.characterId, place: 'shop' });
  expect(whereIs(bo)).toEqual(whereIs(ada));
  await game.stop();
});

test.each([
  [{ place: 'moon' }, 'world.unknown-place'],
  [{ place: 'vault' }, 'world.no-path'],
  [{ x: 10.5, y: 1 }, 'world.blocked'],
  [{ x: -1, y: 1e300 }, 'world.blocked'],
  [{ x: 1 }, 'core.invalid-input'],
  [{ place: 'shop', x: 1, y: 1 }, 'core.invalid-input'],
])('a walk to %j is refused with %s', async (input, code) => {
  const { game, ada } = await bootTown();
  expect(await ada.attempt(Walk, input)).toMatchObject({ code });
  expect(await ada.view(PositionView)).toMatchObject({ ...SPAWN, isMoving: false });
  await game.stop();
});

test('the lowest speed limit counts, and one that throws stops nobody', async () => {
  const { game, ada, whereIs } = await bootTown();
  const limits = game.service(Registries).open(SpeedLimits);
  limits.add(() => {
    throw new Error('broken');
  });
  for (const limit of [2.5, 50, undefined, NaN]) limits.add(() => limit);
  await ada.run(Steer, { x: 1, y: 0, run: true });
  await game.advance(1000);
  expect(whereIs().x - SPAWN.x).toBeCloseTo(2.5);
  expect(game.takeErrors()[0]?.message).toContain('world.speed-limits');
  await game.stop();
});

test('a downed character lies still, and respawns at the spawn', async () => {
  const { game, ada, whereIs } = await bootTown();
  await ada.run(Walk, { place: 'shop' });
  await game.advance(1000);
  game.service(Health).damage(ada.characterId, 100, 'a fall');
  const fell = whereIs();
  expect(await ada.attempt(Steer, { x: 1, y: 0 })).toMatchObject({ code: 'world.cannot-move' });
  await game.advance(29_000);
  expect(whereIs()).toEqual(fell);
  await game.advance(5000);
  expect(whereIs()).toEqual(SPAWN);
  await game.stop();
});

test('after a switch of character, neither keeps walking', async () => {
  const { game, ada, world, whereIs } = await bootTown();
  const other = await ada.run(CreateCharacter, { name: 'Other' });
  await ada.run(Walk, { place: 'shop' });
  await game.advance(1000);
  const left = whereIs();
  await ada.run(SelectCharacter, other);
  await game.advance(1000);
  await ada.enter();
  await game.advance(1000);
  expect([whereIs(), world.positionOf(other.characterId)]).toEqual([left, SPAWN]);
  await game.stop();
});

test('the ticks stop once everyone is still, even if someone is pushing at a wall', async () => {
  const { game, ada } = await bootTown();
  let ticks = 0;
  const listeners = game.service(Registries).open(TickListeners);
  listeners.add(() => ticks++);
  await ada.run(Steer, { x: -1, y: -1 });
  await game.advance(3_600_000);
  expect(ticks).toBeGreaterThan(10);
  expect(ticks).toBeLessThan(40);
  await game.stop();
});

test('a wall that appears during a walk is not walked through', async () => {
  const { game, ada, whereIs } = await bootTown({});
  await ada.run(Walk, { x: 140, y: 128 });
  await game.advance(100);
  const walls = Array.from({ length: 200 }, () => `${'.'.repeat(130)}#${'.'.repeat(20)}`);
  game.service(Content).add(MapKind, { town: { walls, spawns: [SPAWN] } });
  await game.advance(5000);
  expect(whereIs().x).toBeCloseTo(128.38);
  await game.stop();
});

test('whatever a player sends, they stay out of walls and within their speed', async () => {
  const order = fc.record({
    isWalk: fc.boolean(),
    x: between(0, 20),
    y: between(0, 8),
    run: fc.boolean(),
    waitMs: fc.integer({ min: 0, max: 600 }),
  });
  const property = fc.asyncProperty(fc.array(order, { minLength: 15 }), async (orders) => {
    const { game, ada, whereIs } = await bootTown();
    const trail = [whereIs()];
    const listeners = game.service(Registries).open(TickListeners);
    listeners.add(() => trail.push(whereIs()));
    for (const { isWalk, x, y, run, waitMs } of orders) {
      await ada.attempt(
        isWalk ? Walk : Steer,
        isWalk ? { x, y, run } : { x: x - 8, y: y - 4, run },
      );
      await game.advance(waitMs);
    }
    const strides = trail.map((point, index) => apart(point, trail[index - 1] ?? point));
    expect(Math.max(...strides)).toBeLessThanOrEqual(7 / 20 + 1e-9);
    expect(trail.filter((point) => !isOpen({ tileSize: 1, walls: WALLS }, point))).toEqual([]);
    await game.stop();
  });
  await fc.assert(property, { seed: 3, numRuns: 20 });
});

test('a tick listener is told when each tick was due', async () => {
  const { game, ada } = await bootTown({});
  await game.advance(1003);
  const clock = game.service(Clock);
  const startedMs = clock.now();
  const times: number[][] = [];
  const listeners = game.service(Registries).open(TickListeners);
  listeners.add((dueAtMs) => times.push([dueAtMs - startedMs, clock.now() - dueAtMs]));
  await ada.run(Steer, { x: 1, y: 0 });
  await game.advance(150);
  expect(times).toEqual([50, 100, 150].map((dueMs) => [dueMs, 0]));
  await game.stop();
});

test("a crowd's checkpoint is spread over ticks, and leaves nobody out", async () => {
  const { game, ada, whereIs } = await bootTown({});
  const start = whereIs();
  const walkers = [ada];
  for (let index = 0; index < 119; index++) {
    const letters = String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
    walkers.push(await game.join(`Walker ${letters}`));
  }
  for (const walker of walkers) await walker.run(Steer, { x: 1, y: 0 });
  const before = game.journal.length;
  await game.advance(6000);
  expect(game.journal.slice(before).map(({ changes }) => changes.length)).toEqual([50, 50, 20]);
  await game.crash();
  for (const walker of walkers) expect(whereIs(walker).x - start.x).toBeGreaterThan(15);
  await game.stop();
});
