import { MAX_METRES, type Area, type Point } from './points.ts';

const CELL_METRES = 16;
/** Cells are 8 m a side at least, so this many span the whole range. */
const CELLS_A_SIDE = 8192;
/** To look in more cells than this is slower than to look at everything. */
const MAX_CELLS_SEARCHED = 4096;
/** An area spans about this many cells a side at most. A larger one goes in a coarser grid. */
const CELLS_AN_AREA = 4;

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
  readonly #order: ReadonlyMap<T, number>;
  readonly #levels: readonly { cellMetres: number; cells: ReadonlyMap<number, readonly T[]> }[];

  constructor(areas: readonly T[]) {
    this.#order = new Map(areas.map((area, index) => [area, index]));
    this.#levels = [...groupBy(areas, (area) => [cellMetresFor(area)])].map(
      ([cellMetres, fitting]) => ({
        cellMetres,
        cells: groupBy(fitting, (area) => cellNumbersOver(area, cellMetres, Infinity) ?? []),
      }),
    );
  }

  /** All within `metres`, and some that are further, in the order in which they were given. */
  around(point: Point, metres: number): readonly T[] {
    const lists: (readonly T[])[] = [];
    for (const { cellMetres, cells } of this.#levels) {
      for (const cell of cellNumbersAround(point, metres, cellMetres, cells.size) ?? cells.keys()) {
        const list = cells.get(cell);
        if (list) lists.push(list);
      }
    }
    if (lists.length < 2) return lists[0] ?? [];
    const rankOf = (area: T): number => this.#order.get(area) ?? 0;
    return [...new Set(lists.flat())].sort((a, b) => rankOf(a) - rankOf(b));
  }
}
