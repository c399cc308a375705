import { bootGame } from '@applejack/testing';
import fc from 'fast-check';
import { World, WorldModule, type Point } from '../index.ts';

/** The shop is around the end of a wall, and the vault has no way in. */
export const WALLS = [
  '..........#.........',
  '..........#.........',
  '..........#.........',
  '..........#.........',
  '..........#.....####',
  '..........#.....#...',
  '................#...',
  '................#...',
];
export const SPAWN = { x: 2.5, y: 1.5 };
const PLACES = [
  { name: 'shop', label: 'the shop', x: 16, y: 0, width: 4, height: 2 },
  { name: 'vault', label: 'the vault', x: 17, y: 5, width: 3, height: 3 },
];

export function townWith(walls: readonly string[]) {
  return { 'map.yaml': { 'world.maps': { town: { walls, spawns: [SPAWN], places: PLACES } } } };
}

export async function bootTown(content: Record<string, unknown> = townWith(WALLS), settings = {}) {
  const game = await bootGame({ modules: [WorldModule], content, settings: { world: settings } });
  const ada = await game.join('Ada');
  const whereIs = ({ characterId } = ada) => game.service(World).positionOf(characterId);
  return { game, ada, whereIs, world: game.service(World) };
}

export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);

/** Twelve tiles a side, about a quarter of them wall, with the top left one open. */
export const anyTerrain = fc.record({
  tileSize: fc.constantFrom(0.25, 0.7, 1, 2),
  walls: fc
    .array(fc.array(fc.constantFrom('.', '.', '.', '#'), { minLength: 12, maxLength: 12 }), {
      minLength: 12,
      maxLength: 12,
    })
    .map((rows) => rows.map((row, index) => (index ? row : row.with(0, '.')).join(''))),
});
