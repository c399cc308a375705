import { MAX_METRES, gapBetween, type Area, type Point } from './points.ts';

const CELL_METRES = 16;
/** Cells are 8 m a side at least, so this many span the whole range. */
const CELLS_A_SIDE = 8192;
/** To look in more cells than this is slower than to look at everything. */
const MAX_CELLS_SEARCHED = 4096;
/** An area spans about this many cells a side at most. A larger one goes in a coarser grid. */
const CELLS_AN_AREA = 4;
const NONE: readonly number[] = [];

function indexOf(metres: number, cellMetres: number): number {
  const bounded = Math.max(-MAX_METRES, Math.min(metres, MAX_METRES));
  return Math.floor(bounded / cellMetres) + CELLS_A_SIDE / 2;
}

/** The number of the cell that a point is over, whatever its height and instance. */
export function cellNumber({ x, y }: Point, cellMetres: number): number {
  return indexOf(y, cellMetres) * CELLS_A_SIDE + indexOf(x, cellMetres);
}

/** The numbers of the cells under an area, unless there are more than `most`. */
function cellNumbersOver(area: Area, cellMetres: number, most: number): number[] | undefined {
  const left = indexOf(area.x, cellMetres);
  const right = indexOf(area.x + area.width, cellMetres);
  const top = indexOf(area.y, cellMetres);
  const bottom = indexOf(area.y + area.height, cellMetres);
  if (!((right - left) * (bottom - top) <= most)) return undefined;
  const cells: number[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push(row * CELLS_A_SIDE + column);
  }
  return cells;
}

/** The numbers of the cells within `metres` of a point, unless there are more than `most`. */
export function cellNumbersAround(
  { x, y }: Point,
  metres: number,
  cellMetres: number,
  most: number,
): number[] | undefined {
  const square = { x: x - metres, y: y - metres, width: 2 * metres, height: 2 * metres };
  return cellNumbersOver(square, cellMetres, most);
}

/** Names a cell of one instance. */
export type CellKey = number | string;

const keyIn = ({ instance }: Point, cell: number): CellKey =>
  instance ? `${cell} ${instance}` : cell;

export function cellOf(point: Point): CellKey {
  return keyIn(point, cellNumber(point, CELL_METRES));
}

/** Nothing if there are too many to look in one by one. */
export function cellsAround(point: Point, metres: number): CellKey[] | undefined {
  const cells = cellNumbersAround(point, metres, CELL_METRES, MAX_CELLS_SEARCHED);
  return cells?.map((cell) => keyIn(point, cell));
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

function cellMetresFor({ width, height }: Area): number {
  const side = Math.min(Math.max(width, height), 2 * MAX_METRES);
  let cellMetres = CELL_METRES;
  while (side > cellMetres * CELLS_AN_AREA) cellMetres *= CELLS_AN_AREA;
  return cellMetres;
}

/** Finds the areas around a point without looking at the rest of one instance's map. */
export class AreaGrid<T extends Area> {
  readonly #areas: readonly T[];
  /** A cell has indexes into `#areas`. */
  readonly #levels: readonly { cellMetres: number; cells: ReadonlyMap<number, number[]> }[];

  constructor(areas: readonly T[]) {
    this.#areas = areas;
    const bySize = groupBy(areas.entries(), ([, area]) => [cellMetresFor(area)]);
    this.#levels = [...bySize].map(([cellMetres, fitting]) => {
      const cells = groupBy(
        fitting,
        ([, area]) => cellNumbersOver(area, cellMetres, Infinity) ?? [],
      );
      const indexes = [...cells].map(([cell, list]) => [cell, list.map(([at]) => at)] as const);
      return { cellMetres, cells: new Map(indexes) };
    });
  }

  /** All within `metres`, and some that are further, in the order in which they were given. */
  around(point: Point, metres: number): readonly T[] {
    const indexes: number[] = [];
    for (const { cellMetres, cells } of this.#levels) {
      for (const cell of cellNumbersAround(point, metres, cellMetres, cells.size) ?? cells.keys())
        for (const index of cells.get(cell) ?? NONE) indexes.push(index);
    }
    const found: T[] = [];
    let last = -1;
    for (const index of indexes.sort((a, b) => a - b)) {
      const area = index !== last && this.#areas[index];
      if (area) found.push(area);
      last = index;
    }
    return found;
  }

  /** Whether any is within `metres`, which must be few. Each tick asks it for all who move. */
  hasNear(point: Point, metres: number): boolean {
    for (const { cellMetres, cells } of this.#levels) {
      const left = indexOf(point.x - metres, cellMetres);
      const right = indexOf(point.x + metres, cellMetres);
      const bottom = indexOf(point.y + metres, cellMetres);
      for (let row = indexOf(point.y - metres, cellMetres); row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          for (const index of cells.get(row * CELLS_A_SIDE + column) ?? NONE) {
            const area = this.#areas[index];
            if (area && gapBetween(point, area) <= metres) return true;
          }
        }
      }
    }
    return false;
  }
}
