import type { Area, Point } from '../space/points.ts';
import { MAX_TILES_A_SIDE } from '../space/terrain.ts';
import { cornerOf } from './cells.ts';
import { visitTiles, type MapContents } from './contents.ts';
import { runsUnder } from './coverage.ts';
import { isWallsLayer } from './layers.ts';
import { isFeature } from './objects.ts';
import {
  moved,
  outlinesOfCell,
  outlinesOfShape,
  outlinesOfTileObject,
  type Outline,
} from './outlines.ts';
import { flagOf } from './properties.ts';

/** Bounds the time that a map's collision shapes can take. */
const MAX_STEPS = 10_000_000;
const OWN_CELL = [{ x: 0, y: 0, width: 1, height: 1 }];

/** From collision layers, the property `collides`, and tiles' collision shapes. */
function collisionsOf(contents: MapContents): Uint8Array {
  const { inspection, map, files, extent } = contents;
  const { width, height } = extent;
  const blocked = new Uint8Array(width * height);
  let steps = 0;

  function spend(more: number): void {
    steps += more;
    if (steps > MAX_STEPS)
      inspection.refuse(
        ['layers'],
        'the collision shapes are too many or too intricate. Paint a layer named "collision" in their place',
      );
  }
  function runsOf(outlines: readonly Outline[], shift: Point, bounds: Area): Area[] {
    const inTiles = moved(outlines, ({ x, y }) => ({
      x: x / map.tilewidth + shift.x,
      y: y / map.tileheight + shift.y,
    }));
    const runs = inTiles.flatMap((outline) => runsUnder(outline, bounds, spend));
    return [...new Map(runs.map((run) => [`${run.x} ${run.y} ${run.width}`, run])).values()];
  }
  function block(runs: readonly Area[], column: number, row: number): void {
    spend(runs.length - 1);
    for (const run of runs) {
      const [from, to] = [Math.max(column + run.x, 0), Math.min(column + run.x + run.width, width)];
      const start = (row + run.y) * width;
      if (start >= 0 && from < to) blocked.fill(1, start + from, start + to);
    }
  }
  const flagOfTile = (globalId: number): boolean | undefined =>
    flagOf(files.tileOf(globalId)?.properties ?? [], 'collides');

  const side = MAX_TILES_A_SIDE;
  const around = { x: -side, y: -side, width: 2 * side, height: 2 * side };
  for (const cells of contents.cells) {
    const { collides, isVisible } = cells.on;
    if (!(collides ?? isVisible)) continue;
    const { x, y } = cornerOf(map, cells);
    const shift = { x: x - Math.round(x), y: y - Math.round(y) };
    const runsOfTile = (globalId: number): Area[] | undefined => {
      const flag = collides ?? flagOfTile(globalId);
      if (flag !== undefined) return flag ? OWN_CELL : undefined;
      const runs = runsOf(outlinesOfCell(map, files, globalId), shift, around);
      return runs.length ? runs : undefined;
    };
    visitTiles(contents, cells, runsOfTile, (index, runs) => {
      block(runs, index % width, Math.floor(index / width));
    });
  }

  for (const { object, on } of contents.objects) {
    const flag = flagOf(object.properties, 'collides') ?? on.collides;
    const isShown = on.isVisible && object.visible !== false;
    if (isFeature(object) || !(flag ?? isShown)) continue;
    const isSolid = flag ?? flagOfTile(object.gid ?? 0);
    let outlines: Outline[] = [];
    if (object.gid && isSolid !== false)
      outlines = outlinesOfTileObject(files, object, isSolid === true);
    else if (isSolid) outlines = outlinesOfShape(object);
    const shift = {
      x: on.offset.x / map.tilewidth - extent.x,
      y: on.offset.y / map.tileheight - extent.y,
    };
    if (outlines.length) block(runsOf(outlines, shift, { x: 0, y: 0, width, height }), 0, 0);
  }
  return blocked;
}

/** 1 for each cell that is a wall. A map that has a tile layer of `walls` has no others. */
export function readWalls(contents: MapContents): Uint8Array {
  const { inspection, map, layers } = contents;
  const collisions = collisionsOf(contents);
  const named = layers.find(isWallsLayer);
  if (!named) {
    if (!collisions.includes(1))
      inspection.warning(
        ['layers'],
        'the map has no walls. Paint them on a layer named "collision", or give tiles collision shapes',
      );
    return collisions;
  }

  const walls = new Uint8Array(collisions.length);
  for (const cells of contents.cells.filter(({ on }) => on.isWalls)) {
    const { x, y } = cornerOf(map, cells);
    if (!Number.isInteger(x) || !Number.isInteger(y))
      inspection.problem(
        cells.on.path,
        'walls that are offset by part of a tile are not supported',
      );
    else
      visitTiles(
        contents,
        cells,
        () => 1,
        (index, wall) => {
          walls[index] = wall;
        },
      );
  }
  if (collisions.some((blocked, index) => blocked && !walls[index]))
    inspection.warning(
      named.path,
      'a map with a layer named "walls" has no other walls, so its collision shapes, layers and properties stop nobody. Rename "walls" to "collision" to use them all',
    );
  return walls;
}
