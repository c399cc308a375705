import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOpen, step, type Terrain } from '../../contract.ts';
import { alongPath } from '../movement/course.ts';
import { Pathfinder } from './pathfinder.ts';
import { anyTerrain, apart, between } from '../town.fixture.ts';

const room = { tileSize: 1, walls: Array.from({ length: 10 }, () => '.....#....') };

/** The tiles that can be reached from the top left one, found the slow way. */
function reachable({ walls }: Terrain) {
  const found = new Set(['0,0']);
  for (const tile of found) {
    const [x = 0, y = 0] = tile.split(',').map(Number);
    for (const next of [-1, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ])) {
      if (walls[next.y]?.[next.x] === '.') found.add(`${next.x},${next.y}`);
    }
  }
  return (point: { x: number; y: number }, tileSize: number) =>
    found.has(`${Math.floor(point.x / tileSize)},${Math.floor(point.y / tileSize)}`);
}

test.each([1, 1e308, 5e-324])('a diagonal of any length, such as %d, is no faster', (length) => {
  const from = { x: 1, y: 1 };
  expect(apart(from, step(room, from, { x: length, y: length }, 2))).toBeCloseTo(2);
});

test('a character slides along a wall', () => {
  const to = step(room, { x: 4.5, y: 1 }, { x: 1, y: 1 }, 3 * Math.SQRT2);
  expect(to.x).toBe(4.75);
  expect(to.y).toBeCloseTo(4);
});

test('no speed gets through a wall, or between two that touch at a corner', () => {
  expect(step(room, { x: 1, y: 1 }, { x: 1, y: 0 }, Infinity)).toEqual({ x: 4.75, y: 1 });
  const checker = { tileSize: 1, walls: ['.#', '#.'] };
  expect(step(checker, { x: 0.5, y: 0.5 }, { x: 1, y: 1 }, 5)).toEqual({ x: 0.75, y: 0.75 });
});

test('no steps end in or beyond a wall, or go further than asked', () => {
  const move = fc.record({ x: between(-1, 1), y: between(-1, 1), distance: between(0, 8) });
  const property = fc.property(anyTerrain, fc.array(move, { minLength: 30 }), (terrain, moves) => {
    const isReachable = reachable(terrain);
    let at = { x: 0, y: 0 };
    for (const { distance, ...direction } of moves) {
      const to = step(terrain, at, direction, distance);
      expect(isReachable(to, terrain.tileSize)).toBe(true);
      expect(apart(at, to)).toBeLessThanOrEqual(distance + 1e-9);
      at = to;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('there is a path exactly when there is a way, and it touches no wall', () => {
  const property = fc.property(anyTerrain, between(0, 11), between(0, 11), (terrain, x, y) => {
    const { tileSize } = terrain;
    const goal = { x: x * tileSize, y: y * tileSize };
    let at = { x: 0, y: 0 };
    const find = () => new Pathfinder(terrain).find(at, goal);
    if (!reachable(terrain)(goal, tileSize)) {
      expect(find).toThrow(isOpen(terrain, goal) ? /no way/ : /in a wall/);
      return;
    }
    const course = alongPath(find());
    const trail = [];
    while (!course.isOver()) trail.push((at = course.follow(terrain, at, tileSize / 20)));
    expect(trail.filter((point) => !isOpen(terrain, point))).toEqual([]);
    expect(at).toEqual(goal);
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});

test('the search gives up on a maze that is too long', () => {
  const rows = [`.${'#'.repeat(511)}`, `${'#'.repeat(511)}.`];
  const walls = Array.from({ length: 511 }, (_, row) =>
    row % 2 ? (rows[(row >> 1) % 2] ?? '') : '.'.repeat(512),
  );
  const pathfinder = new Pathfinder({ tileSize: 1, walls });
  expect(() => pathfinder.find({ x: 1, y: 0 }, { x: 1, y: 510 })).toThrow(/too far/);
  expect(pathfinder.find({ x: 1, y: 0 }, { x: 1, y: 20 }).at(-1)).toEqual({ x: 1, y: 20 });
});
