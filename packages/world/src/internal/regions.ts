import { isOpenTile, type Terrain } from './terrain.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Numbers each tile, row by row. Two share a number if one can walk between them. Walls have 0. */
export function findRegions(terrain: Terrain, columns: number): Int32Array {
  const regions = new Int32Array(columns * terrain.walls.length);
  const pending: number[] = [];
  const claim = (column: number, row: number, region: number): void => {
    const tile = row * columns + column;
    if (!isOpenTile(terrain, column, row) || regions[tile]) return;
    regions[tile] = region;
    pending.push(tile);
  };

  for (let seed = 0; seed < regions.length; seed++) {
    claim(seed % columns, Math.floor(seed / columns), seed + 1);
    for (let tile = pending.pop(); tile !== undefined; tile = pending.pop()) {
      for (const [across, down] of SIDES) {
        claim((tile % columns) + across, Math.floor(tile / columns) + down, seed + 1);
      }
    }
  }
  return regions;
}
