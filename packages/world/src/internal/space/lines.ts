import { isInRange, type Point } from './points.ts';
import { isOpenTile, isWallTile, type Terrain } from './terrain.ts';

/** A line may graze a tile by this share of its length, so that it can end on a wall's face. */
const GRAZE = 1e-7;

/** The share of a line's length at which it crosses an edge between tiles, along one axis. It is 1 past the end. */
function shareAt(edge: number, from: number, to: number): number {
  return from === to ? 1 : Math.min((edge - from) / (to - from), 1);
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
  // Along a longer line, no tile would count for more than a graze.
  if (!isInRange(from) || !isInRange(to)) return false;
  const { tileSize } = terrain;
  const fromX = from.x / tileSize;
  const fromY = from.y / tileSize;
  const toX = to.x / tileSize;
  const toY = to.y / tileSize;
  let lastColumn = Math.floor(fromX);
  let lastRow = Math.floor(fromY);
  if (lastColumn === Math.floor(toX) && lastRow === Math.floor(toY))
    return !isWallTile(terrain, lastColumn, lastRow);
  let edgeX = toX > fromX ? lastColumn + 1 : lastColumn;
  let edgeY = toY > fromY ? lastRow + 1 : lastRow;
  let hasLeftDoorway = isOpenTile(terrain, lastColumn, lastRow);
  let hasMetDoor = false;
  for (let before = 0, share = 0; share < 1;) {
    const shareX = shareAt(edgeX, fromX, toX);
    share = Math.min(shareX, shareAt(edgeY, fromY, toY));
    if (share === shareX) edgeX += Math.sign(toX - fromX);
    else edgeY += Math.sign(toY - fromY);
    if (share - before < GRAZE) continue;
    const middle = (before + share) / 2;
    before = share;
    const column = Math.floor(fromX + (toX - fromX) * middle);
    const row = Math.floor(fromY + (toY - fromY) * middle);
    // Two walls that touch only at a corner leave no gap.
    const isPinched =
      column !== lastColumn &&
      row !== lastRow &&
      hasLeftDoorway &&
      !isOpenTile(terrain, column, lastRow) &&
      !isOpenTile(terrain, lastColumn, row);
    if (isPinched || isWallTile(terrain, column, row)) return false;
    lastColumn = column;
    lastRow = row;
    if (!isOpenTile(terrain, column, row)) hasMetDoor ||= hasLeftDoorway;
    else if (hasMetDoor) return false;
    else hasLeftDoorway = true;
  }
  return mayEndInDoorway || !hasMetDoor;
}
