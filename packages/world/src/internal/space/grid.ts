import type { Area, Point } from './terrain.ts';

const CELL_METRES = 16;
/** The largest map is this many cells a side. */
const CELLS_A_SIDE = 256;

const indexOf = (metres: number): number =>
  Math.max(0, Math.min(Math.floor(metres / CELL_METRES), CELLS_A_SIDE - 1));

export function cellOf({ x, y }: Point): number {
  return indexOf(y) * CELLS_A_SIDE + indexOf(x);
}

function cellsOver({ x, y, width, height }: Area): number[] {
  const cells: number[] = [];
  for (let row = indexOf(y); row <= indexOf(y + height); row++) {
    for (let column = indexOf(x); column <= indexOf(x + width); column++) {
      cells.push(row * CELLS_A_SIDE + column);
    }
  }
  return cells;
}

export function cellsAround({ x, y }: Point, metres: number): number[] {
  return cellsOver({ x: x - metres, y: y - metres, width: 2 * metres, height: 2 * metres });
}

/** Groups values by key, and leaves out those that have none. */
export function groupBy<T, K>(
  values: Iterable<T>,
  keysOf: (value: T) => readonly K[],
): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    for (const key of keysOf(value)) {
      const group = groups.get(key);
      if (group) group.push(value);
      else groups.set(key, [value]);
    }
  }
  return groups;
}

/** Finds the areas around a point without looking at the rest of the map. */
export class AreaGrid<T extends Area> {
  readonly #cells: ReadonlyMap<number, readonly T[]>;

  constructor(areas: Iterable<T>) {
    this.#cells = groupBy(areas, cellsOver);
  }

  /** All within `metres`, and some that are a little further. */
  around(point: Point, metres: number): readonly T[] {
    if (metres === 0) return this.#cells.get(cellOf(point)) ?? [];
    return [...new Set(cellsAround(point, metres).flatMap((cell) => this.#cells.get(cell) ?? []))];
  }
}
