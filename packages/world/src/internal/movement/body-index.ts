import type { Movement } from '../../services.ts';
import { cellNumber, cellNumbersAround } from '../space/grid.ts';
import { distanceBetween, type Point } from '../space/points.ts';
import { Cell, NUMBERS_A_BODY, squareTo, type Body } from './cell.ts';

export type { Body };

export const MAX_BODIES = 2 ** 16;
const MIN_CELL_METRES = 8;
/** Empty cells are dropped once there are this many cells for each body, and this many more. */
const CELLS_A_BODY = 8;
const SPARE_CELLS = 4096;

/** All have the same fields, which keeps the loops that read them quick. */
function movementOf(handle: number, { x, y, z, instance }: Point, heading: number): Movement {
  return { handle, x, y, z: z === 0 ? undefined : z, instance, heading };
}

/** The live positions of all who are online, in a grid for each instance. Nothing here is stored or rolled back. */
export class BodyIndex {
  readonly sightMetres: number;
  readonly #cellMetres: number;
  readonly #bodies = new Map<string, Body>();
  readonly #grids = new Map<string | undefined, Map<number, Cell>>();
  readonly #handles = new Set<number>();
  /** The bodies whose version is above `#takenVersion`. */
  #moved: Body[] = [];
  #takenVersion = 0;
  #cellCount = 0;
  /** Whoever last looked before this version may have missed a change in a cell that is gone. */
  #prunedVersion = 0;
  #nextHandle = 0;
  #version = 0;

  constructor(sightMetres: number) {
    this.sightMetres = sightMetres;
    this.#cellMetres = Math.max(sightMetres / 2, MIN_CELL_METRES);
  }

  /** Goes up with every change. */
  get version(): number {
    return this.#version;
  }

  get size(): number {
    return this.#bodies.size;
  }

  get(characterId: string): Body | undefined {
    return this.#bodies.get(characterId);
  }

  all(): Iterable<Body> {
    return this.#bodies.values();
  }

  add(characterId: string, name: string, point: Point, heading: number, jumps: number): void {
    const at = movementOf(this.#takeHandle(), point, heading);
    const cell = this.#cellAt(at);
    const version = (cell.version = ++this.#version);
    const reportedAtMs = undefined;
    const body = {
      characterId,
      name,
      at,
      activeAt: at,
      jumps,
      reportedAtMs,
      addedVersion: version,
      version,
      refreshedVersion: 0,
      isHidden: false,
      cell,
      slot: 0,
    };
    cell.add(body);
    this.#bodies.set(characterId, body);
    this.#moved.push(body);
  }

  move(body: Body, to: Point, heading: number): void {
    body.at = movementOf(body.at.handle, to, heading);
    const cell = this.#cellAt(body.at);
    if (body.version <= this.#takenVersion) this.#moved.push(body);
    const isStaying = cell === body.cell;
    if (!isStaying) this.#takeFromCell(body);
    body.version = cell.version = ++this.#version;
    if (isStaying) cell.update(body);
    else cell.add(body);
  }

  /** It counts as a move on the spot, so that watchers need look only among those who moved. */
  refresh(body: Body): void {
    body.refreshedVersion = this.#version + 1;
    this.move(body, body.at, body.at.heading);
  }

  setHidden(body: Body, isHidden: boolean): void {
    body.isHidden = isHidden;
    body.cell.version = ++this.#version;
    body.cell.update(body);
  }

  /** Those who have come or moved since the last call. */
  takeMoved(): Body[] {
    const moved = this.#moved;
    this.#moved = [];
    this.#takenVersion = this.#version;
    return moved;
  }

  remove(body: Body): void {
    this.#takeFromCell(body);
    if (body.version > this.#takenVersion) this.#moved.splice(this.#moved.indexOf(body), 1);
    this.#bodies.delete(body.characterId);
    this.#handles.delete(body.at.handle);
  }

  /** Whether anything may have changed in a body's sight since the index had this version. */
  hasChangedAround(body: Body, version: number, metres = this.sightMetres): boolean {
    if (version === this.#version) return false;
    if (body.cell.version > version || this.#prunedVersion > version) return true;
    return this.cellsAround(body.at, metres).some((cell) => cell.version > version);
  }

  within(at: Point, metres: number, includesHidden = false): Body[] {
    const { x, y, z = 0 } = at;
    const found: Body[] = [];
    for (const { bodies, numbers } of this.cellsAround(at, metres)) {
      for (let slot = 0; slot < bodies.length; slot++) {
        const square = squareTo(numbers, slot * NUMBERS_A_BODY, x, y, z);
        if (square > metres ** 2) continue;
        const body = bodies[slot];
        const isNear = body?.isHidden
          ? includesHidden && distanceBetween(body.at, at) <= metres
          : square <= metres ** 2;
        if (body && isNear) found.push(body);
      }
    }
    return found;
  }

  /** The nearest others who are not hidden, nearest first. */
  nearest(body: Body, most: number, metres: number): Body[] {
    const { x, y, z = 0 } = body.at;
    const found: Body[] = [];
    const squares: number[] = [];
    let bound = metres ** 2;
    const search = ({ bodies, numbers }: Cell): void => {
      for (let slot = 0; slot < bodies.length; slot++) {
        const square = squareTo(numbers, slot * NUMBERS_A_BODY, x, y, z);
        const other = square <= bound && bodies[slot];
        if (!other || other === body) continue;
        let rank = Math.min(found.length, most - 1);
        for (; rank > 0 && (squares[rank - 1] ?? 0) > square; rank--) {
          found[rank] = found[rank - 1] ?? other;
          squares[rank] = squares[rank - 1] ?? square;
        }
        found[rank] = other;
        squares[rank] = square;
        if (found.length === most) bound = squares[most - 1] ?? bound;
      }
    };
    // In a crowd its own cell has enough, and then few others can hold anyone nearer.
    search(body.cell);
    for (const cell of this.cellsAround(body.at, Math.sqrt(bound)))
      if (cell !== body.cell) search(cell);
    return found;
  }

  cellsAround(point: Point, metres: number): Cell[] {
    const grid = this.#grids.get(point.instance);
    if (!grid) return [];
    const keys = cellNumbersAround(point, metres, this.#cellMetres, grid.size);
    if (!keys) return [...grid.values()];
    const cells: Cell[] = [];
    for (const key of keys) {
      const cell = grid.get(key);
      if (cell) cells.push(cell);
    }
    return cells;
  }

  #takeHandle(): number {
    if (this.#handles.size >= MAX_BODIES) throw new RangeError('Every handle is in use.');
    while (this.#handles.has(this.#nextHandle)) {
      this.#nextHandle = (this.#nextHandle + 1) % MAX_BODIES;
    }
    this.#handles.add(this.#nextHandle);
    return this.#nextHandle;
  }

  #takeFromCell(body: Body): void {
    body.cell.remove(body);
    body.cell.version = ++this.#version;
  }

  #cellAt(point: Point): Cell {
    const key = cellNumber(point, this.#cellMetres);
    const known = this.#grids.get(point.instance)?.get(key);
    if (known) return known;
    if (++this.#cellCount > this.size * CELLS_A_BODY + SPARE_CELLS) this.#prune();
    const cell = new Cell();
    const grid = this.#grids.get(point.instance) ?? new Map<number, Cell>();
    this.#grids.set(point.instance, grid.set(key, cell));
    return cell;
  }

  #prune(): void {
    for (const [instance, grid] of this.#grids) {
      for (const [key, { bodies }] of grid)
        if (!bodies.length && grid.delete(key)) this.#cellCount--;
      if (!grid.size) this.#grids.delete(instance);
    }
    this.#prunedVersion = ++this.#version;
  }
}
