import type { Point } from './points.ts';
import { isOpenTile, isWallTile, type Terrain } from './terrain.ts';

/** A line may graze a tile by this share of its length, so that it can end on a wall's face. */
const GRAZE = 1e-7;

/** The shares of a line's length at which it crosses from one tile to the next, along one axis. */
function crossings(from: number, to: number): number[] {
  const shares: number[] = [];
  for (let edge = Math.ceil(Math.min(from, to)); edge < Math.max(from, to); edge++) {
    shares.push((edge - from) / (to - from));
  }
  return shares;
}

/**
 * Whether no wall or closed door lies between two points. The doorway in which the line starts is
 * not between them. Nor is the one in which it ends, if `mayEndInDoorway`.
 */
export function isUnobstructed(
  terrain: Terrain,
  from: Point,
  to: Point,
  mayEndInDoorway = false,
): boolean {
  const { tileSize } = terrain;
  const start = { x: from.x / tileSize, y: from.y / tileSize };
  const end = { x: to.x / tileSize, y: to.y / tileSize };
  let last = { column: Math.floor(start.x), row: Math.floor(start.y) };
  if (last.column === Math.floor(end.x) && last.row === Math.floor(end.y))
    return !isWallTile(terrain, last.column, last.row);
  const shares = [...crossings(start.x, end.x), ...crossings(start.y, end.y), 1].sort(
    (a, b) => a - b,
  );
  let hasLeftDoorway = isOpenTile(terrain, last.column, last.row);
  let hasMetDoor = false;
  let before = 0;
  for (const share of shares) {
    if (share - before < GRAZE) continue;
    const middle = (before + share) / 2;
    before = share;
    const column = Math.floor(start.x + (end.x - start.x) * middle);
    const row = Math.floor(start.y + (end.y - start.y) * middle);
    // Two walls that touch only at a corner leave no gap.
    const isPinched =
      column !== last.column &&
      row !== last.row &&
      hasLeftDoorway &&
      !isOpenTile(terrain, column, last.row) &&
      !isOpenTile(terrain, last.column, row);
    if (isPinched || isWallTile(terrain, column, row)) return false;
    last = { column, row };
    if (!isOpenTile(terrain, column, row)) hasMetDoor ||= hasLeftDoorway;
    else if (hasMetDoor) return false;
    else hasLeftDoorway = true;
  }
  return mayEndInDoorway || !hasMetDoor;
}
