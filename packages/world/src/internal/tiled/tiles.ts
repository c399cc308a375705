import { FeatureName } from '../space/features.ts';
import { MAX_TILES_A_SIDE, type Point } from '../space/terrain.ts';
import type { TownMap } from '../space/town-map.ts';
import { visitCells } from './cells.ts';
import type { TiledMap } from './format.ts';
import type { Inspection } from './inspection.ts';
import type { FoundLayer } from './layers.ts';
import type { LinkedFiles } from './linked-files.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

interface Tile {
  readonly column: number;
  readonly row: number;
  isWall: boolean;
  kind: string | undefined;
}

export interface Tiles extends Pick<TownMap, 'walls' | 'ground' | 'legend'> {
  /** Tiled's coordinates, in tiles, of the top left corner. Only an infinite map's are not 0. */
  readonly origin: Point;
}

function paint(
  inspection: Inspection,
  map: TiledMap,
  layers: readonly FoundLayer[],
  files: LinkedFiles,
): Map<string, Tile> {
  const tiles = new Map<string, Tile>();
  for (const found of layers) {
    const { layer, path, offset, isWalls } = found;
    const isShown = isWalls || found.isVisible;
    // Hidden tiles count towards an infinite map's extent, or hiding a layer would move the origin.
    if (layer.type !== 'tilelayer' || !(isShown || map.infinite)) continue;
    const across = layer.x + offset.x / map.tilewidth;
    const down = layer.y + offset.y / map.tileheight;
    if (isWalls && !(Number.isInteger(across) && Number.isInteger(down))) {
      inspection.problem(path, 'walls that are offset by part of a tile are not supported');
      continue;
    }
    const layerKind =
      inspection.property(path, layer, 'ground', FeatureName) ?? (isWalls ? 'wall' : undefined);
    visitCells(inspection, map, found, (x, y, globalId) => {
      const column = x + Math.round(across);
      const row = y + Math.round(down);
      const key = `${column},${row}`;
      const tile = tiles.get(key) ?? { column, row, isWall: false, kind: undefined };
      const kind = isShown ? (files.classOf(globalId) ?? layerKind) : undefined;
      // A wall is always drawn as one, whatever is painted over it.
      if (isWalls || !tile.isWall) tile.kind = kind ?? tile.kind;
      tile.isWall ||= isWalls;
      tiles.set(key, tile);
    });
  }
  return tiles;
}

/** An infinite map reaches from Tiled's origin, or further left and up, to its last tile. */
function extentOf(
  map: TiledMap,
  tiles: Iterable<Tile>,
): { origin: Point; columns: number; rows: number } {
  if (!map.infinite) return { origin: { x: 0, y: 0 }, columns: map.width, rows: map.height };
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { column, row } of tiles) {
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column);
    bottom = Math.max(bottom, row);
  }
  return { origin: { x: left, y: top }, columns: right - left + 1, rows: bottom - top + 1 };
}

/** There is a wall wherever a layer of walls has any tile. The topmost tile with a kind gives the ground. */
export function readTiles(
  inspection: Inspection,
  map: TiledMap,
  layers: readonly FoundLayer[],
  files: LinkedFiles,
): Tiles {
  if (!layers.some(({ layer, isWalls }) => isWalls && layer.type === 'tilelayer')) {
    inspection.problem(['layers'], 'no tile layer is named "walls". Add one, even if it is empty');
  }
  const tiles = paint(inspection, map, layers, files);
  const { origin, columns, rows } = extentOf(map, tiles.values());
  if (Math.max(columns, rows) > MAX_TILES_A_SIDE) {
    inspection.problem(
      ['layers'],
      `maps of more than ${MAX_TILES_A_SIDE} tiles a side are not supported, counting from Tiled's origin`,
    );
    throw inspection.toError();
  }

  const letters = new Map<string, string>();
  function letterOf(kind = 'grass'): string {
    if (!letters.has(kind)) letters.set(kind, LETTERS.charAt(letters.size));
    return letters.get(kind) ?? '';
  }
  const draw = (letter: (tile: Tile | undefined) => string): string[] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        letter(tiles.get(`${column + origin.x},${row + origin.y}`)),
      ).join(''),
    );
  const walls = draw((tile) => (tile?.isWall ? '#' : '.'));
  const ground = draw((tile) => letterOf(tile?.kind));
  if (letters.size > LETTERS.length) {
    inspection.problem(
      ['tilesets'],
      `more than ${LETTERS.length} kinds of ground are not supported`,
    );
    throw inspection.toError();
  }
  for (const kind of letters.keys()) {
    for (const { message } of FeatureName.safeParse(kind).error?.issues ?? [])
      inspection.problem(
        ['tilesets'],
        `the class "${kind}" of a tile is no kind of ground: ${message}`,
      );
  }
  return {
    origin,
    walls,
    ground,
    legend: Object.fromEntries([...letters].map(([kind, letter]) => [letter, kind])),
  };
}
