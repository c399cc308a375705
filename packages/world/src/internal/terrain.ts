/** A position or a direction. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What movement needs to know of a map. */
export interface Terrain {
  /** The side of a tile, in metres. */
  readonly tileSize: number;
  /** A string for each row of tiles, with `#` for a wall and `.` for open ground. */
  readonly walls: readonly string[];
}

/** How near to a wall, in tiles, a character walks. */
export const CLEARANCE = 0.25;
/** With the clearance it is less than a tile, so no wall can be stepped over. */
const MAX_STRIDE = 0.5;
const OPEN = '.'.charCodeAt(0);

export function isOpenTile({ walls }: Terrain, column: number, row: number): boolean {
  return walls[row]?.charCodeAt(column) === OPEN;
}

/** Whether a point is on the map, and not in a wall. */
export function isOpen(terrain: Terrain, { x, y }: Point): boolean {
  return isOpenTile(terrain, Math.floor(x / terrain.tileSize), Math.floor(y / terrain.tileSize));
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The tile, along one axis, that a stride would come within the clearance of. */
function tileAhead(at: number, stride: number, tileSize: number): number {
  return Math.floor((at + stride) / tileSize + Math.sign(stride) * CLEARANCE);
}

/** Whoever is nearer to the wall than the clearance already is not pushed back. */
function stopShort(at: number, stride: number, wall: number, tileSize: number): number {
  return stride > 0
    ? Math.max(at, (wall - CLEARANCE) * tileSize)
    : Math.min(at, (wall + 1 + CLEARANCE) * tileSize);
}

/**
 * Where a character ends up after trying to go `distance` metres in a direction, whose length does
 * not count. It slides along walls. The server moves everyone with this, so a client can predict.
 */
export function step(terrain: Terrain, from: Point, direction: Point, distance: number): Point {
  const { tileSize, walls } = terrain;
  let { x, y } = from;
  // Dividing by the larger part first keeps huge and tiny directions from overflowing.
  const scale = Math.max(Math.abs(direction.x), Math.abs(direction.y));
  if (!(scale > 0 && scale < Infinity && distance > 0)) return { x, y };
  const across = direction.x / scale;
  const down = direction.y / scale;
  const length = Math.sqrt(across ** 2 + down ** 2);

  const bounded = Math.min(distance, (walls.length + (walls[0]?.length ?? 0)) * tileSize);
  const strides = Math.ceil(bounded / (tileSize * MAX_STRIDE));
  const strideX = (across / length) * (bounded / strides);
  const strideY = (down / length) * (bounded / strides);

  for (let taken = 0; taken < strides; taken++) {
    const column = tileAhead(x, strideX, tileSize);
    const isFreeAcross = isOpenTile(terrain, column, Math.floor(y / tileSize));
    x = isFreeAcross ? x + strideX : stopShort(x, strideX, column, tileSize);
    const row = tileAhead(y, strideY, tileSize);
    const isFreeDown = isOpenTile(terrain, Math.floor(x / tileSize), row);
    y = isFreeDown ? y + strideY : stopShort(y, strideY, row, tileSize);
  }
  return { x, y };
}
