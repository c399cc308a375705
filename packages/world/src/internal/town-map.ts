import type { ContentReport, Frozen } from '@applejack/core';
import { z } from 'zod';
import { CLEARANCE, distanceBetween, isOpen, isOpenTile } from './terrain.ts';
import type { Point, Terrain } from './terrain.ts';

export const MAP_ID = 'town';
export const MAX_TILES_A_SIDE = 512;
export const MAX_PLACES = 1000;
export const NO_ROOM = 'has no open ground to stand on. It is off the map, or all wall';
export const SPAWN_BLOCKED = 'the spawn is in a wall or off the map';

export const TileSize = z.number().min(0.25).max(8);
export const PlaceName = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_.-]{0,99}$/u,
    "a place's name is 1 to 100 letters, digits, spaces, hyphens, apostrophes, dots and underscores",
  );
export const Label = z.string().min(1).max(200);

export const PlaceFields = z.object({
  label: Label,
  x: z.number(),
  y: z.number(),
  width: z.number().min(0),
  height: z.number().min(0),
});

const Row = z
  .string()
  .max(MAX_TILES_A_SIDE)
  .regex(/^[#.]+$/, 'a row has "#" for each wall and "." for each open tile');

export const TownMap = z.object({
  tileSize: TileSize.default(1),
  walls: z.array(Row).min(1).max(MAX_TILES_A_SIDE),
  spawns: z
    .array(z.object({ x: z.number(), y: z.number() }))
    .min(1)
    .max(MAX_PLACES),
  places: z
    .array(PlaceFields.extend({ name: PlaceName }))
    .max(MAX_PLACES)
    .default([]),
});
export type TownMap = Frozen<z.output<typeof TownMap>>;

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The point of an area that is nearest to `point`. */
export function nearestIn({ x, y, width, height }: Area, point: Point): Point {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

/** The one spot at which all who go to an area end up: its centre, or the open ground nearest that. */
export function standingSpot(terrain: Terrain, area: Area): Point | undefined {
  const centre = centreOf(area);
  if (isOpen(terrain, centre)) return centre;

  const { tileSize, walls } = terrain;
  const tileAt = (metres: number): number =>
    clamp(Math.floor(metres / tileSize), 0, MAX_TILES_A_SIDE);
  const inner = (1 - 2 * CLEARANCE) * tileSize;
  let best: Point | undefined;
  for (let row = tileAt(area.y); row <= tileAt(area.y + area.height) && walls[row]; row++) {
    for (let column = tileAt(area.x); column <= tileAt(area.x + area.width); column++) {
      if (!isOpenTile(terrain, column, row)) continue;
      const corner = { x: (column + CLEARANCE) * tileSize, y: (row + CLEARANCE) * tileSize };
      const spot = nearestIn(area, nearestIn({ ...corner, width: inner, height: inner }, centre));
      const isNearer = !best || distanceBetween(spot, centre) < distanceBetween(best, centre);
      if (isNearer && isOpen(terrain, spot)) best = spot;
    }
  }
  return best;
}

export function checkMap(map: TownMap & { readonly id: string }, report: ContentReport): void {
  if (map.id !== MAP_ID) report.problem([], `a world has one map, whose id is "${MAP_ID}"`);
  const columns = map.walls[0]?.length ?? 0;
  map.walls.forEach(({ length }, row) => {
    if (length === columns) return;
    report.problem(['walls', row], `has ${length} tiles, but the first row has ${columns}`);
  });
  map.spawns.forEach((spawn, index) => {
    if (!isOpen(map, spawn)) report.problem(['spawns', index], SPAWN_BLOCKED);
  });
  map.places.forEach((place, index) => {
    if (!standingSpot(map, place)) report.problem(['places', index], NO_ROOM);
    if (map.places.findIndex(({ name }) => name === place.name) === index) return;
    report.problem(['places', index], `there is already a place "${place.name}"`);
  });
}
