import { distanceBetween, type Point } from './points.ts';
import { isOpenTile, type Terrain } from './terrain.ts';

/** Both in tiles. The squares that are looked at overlap, so together they cover the whole line. */
const SAMPLE_GAP = 0.25;
const HALF_SQUARE = 0.2;

/** Whether a straight line passes clear of every wall. */
export function isClearLine(terrain: Terrain, from: Point, to: Point): boolean {
  const { tileSize } = terrain;
  const samples = Math.max(1, Math.ceil(distanceBetween(from, to) / tileSize / SAMPLE_GAP));
  for (let sample = 0; sample <= samples; sample++) {
    const x = (from.x + ((to.x - from.x) * sample) / samples) / tileSize;
    const y = (from.y + ((to.y - from.y) * sample) / samples) / tileSize;
    const left = Math.floor(x - HALF_SQUARE);
    const right = Math.floor(x + HALF_SQUARE);
    const top = Math.floor(y - HALF_SQUARE);
    const bottom = Math.floor(y + HALF_SQUARE);
    const isClear =
      isOpenTile(terrain, left, top) &&
      isOpenTile(terrain, right, top) &&
      isOpenTile(terrain, left, bottom) &&
      isOpenTile(terrain, right, bottom);
    if (!isClear) return false;
  }
  return true;
}

/** Drops each waypoint that a clear line can cut out. The last always stays. */
export function straighten(terrain: Terrain, from: Point, waypoints: readonly Point[]): Point[] {
  const kept: Point[] = [];
  waypoints.forEach((waypoint, index) => {
    const next = waypoints[index + 1];
    if (!next || !isClearLine(terrain, kept.at(-1) ?? from, next)) kept.push(waypoint);
  });
  return kept;
}
