import type { Movement } from '../../services.ts';
import { cellNumber, cellNumbersAround } from '../space/grid.ts';
import type { Point } from '../space/points.ts';

export const MAX_BODIES = 2 ** 16;
const MIN_CELL_METRES = 8;
/** Empty cells are dropped once there are this many cells for each body, and this many more. */
const CELLS_A_BODY = 8;
const SPARE_CELLS = 4096;

interface Cell {
  readonly bodies: Body[];
  /** Each body's x, y and z, side by side, so that a search reads one stretch of memory. */
  readonly points: number[];
  /** The index's version when someone last came, went or moved here. */
  version: number;
}

/** An online character's presence on the map. */
export interface Body {
  readonly characterId: string;
  readonly name: string;
  /** Replaced on each move, so that every watcher can be handed the same object. */
  at: Movement;
  /** How many of the character's teleports it has followed. */
  jumps: number;
  /** The world time at which an engine last said where it is. */
  reportedAtMs: number | undefined;
  /** The index's version when it last moved. */
  version: number;
  /** The index's version when its watchers were last asked to look at it again. */
  refreshedVersion: number;
  /** A spectator's is left out of what others find. */
  isHidden: boolean;
  /** Scratch space for the watcher that is looking. */
  mark: number;
  cell: Cell;
  /** Its index in the cell. */
  slot: number;
}

function putIn(cell: Cell, body: Body, slot: number): void {
  cell.bodies[slot] = body;
  cell.points[3 * slot] = body.at.x;
  cell.points[3 * slot + 1] = body.at.y;
  cell.points[3 * slot + 2] = body.at.z ?? 0;
  body.cell = cell;
  body.slot = slot;
}

/** All have the same fields, which keeps the loops that read them quick. */
function movementOf(handle: number, { x, y, z, instance }: Point, heading: number): Movement {
  return { handle, x, y, z: z === 0 ? undefined : z, instance, heading };
}

/** The live positions of all who are online, in a grid for each instance. Nothing here is stored or rolled back. */
export class BodyIndex {
  readonly #sightMetres: number;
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
  #marks = 0;

  constructor(sightMetres: number) {
    this.#sightMetres = sightMetres;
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

  /** A mark that no body has yet. */
  newMark(): number {
    return ++this.#marks;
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
      jumps,
      reportedAtMs,
      version,
      refreshedVersion: 0,
      isHidden: false,
      mark: 0,
      cell,
      slot: 0,
    };
    putIn(cell, body, cell.bodies.length);
    this.#bodies.set(characterId, body);
    this.#moved.push(body);
  }

  move(body: Body, to: Point, heading: number): void {
    body.at = movementOf(body.at.handle, to, heading);
    const cell = this.#cellAt(body.at);
    const isStaying = cell === body.cell;
    if (!isStaying) this.#takeFromCell(body);
    putIn(cell, body, isStaying ? body.slot : cell.bodies.length);
    if (body.version <= this.#takenVersion) this.#moved.push(body);
    body.version = cell.version = ++this.#version;
  }

  /** It counts as a move on the spot, so that watchers need look only among those who moved. */
  refresh(body: Body): void {
    this.move(body, body.at, body.at.heading);
    body.refreshedVersion = body.version;
  }

  setHidden(body: Body, isHidden: boolean): void {
    body.isHidden = isHidden;
    body.cell.version = ++this.#version;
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
  hasChangedAround(body: Body, version: number, metres = this.#sightMetres): boolean {
    if (version === this.#version) return false;
    if (body.cell.version > version || this.#prunedVersion > version) return true;
    return this.#cellsAround(body.at, metres).some((cell) => cell.version > version);
  }

  /** All in a body's sight, itself included. They are written over what `seen` holds. */
  seenBy(body: Body, seen: Body[]): Body[] {
    return this.within(body.at, this.#sightMetres, body, seen);
  }

  /** Of the hidden, it has only those in `shown`. */
  within(at: Point, metres: number, shown?: Body | 'all', seen: Body[] = []): Body[] {
    const { x, y, z = 0 } = at;
    const squared = metres ** 2;
    let count = 0;
    for (const { bodies, points } of this.#cellsAround(at, metres)) {
      for (let slot = 0; slot < bodies.length; slot++) {
        const across = (points[3 * slot] ?? NaN) - x;
        const down = (points[3 * slot + 1] ?? NaN) - y;
        const up = (points[3 * slot + 2] ?? NaN) - z;
        const other = across * across + down * down + up * up <= squared && bodies[slot];
        if (other && (!other.isHidden || other === shown || shown === 'all')) seen[count++] = other;
      }
    }
    seen.length = count;
    return seen;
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
    const { cell } = body;
    const last = cell.bodies.pop();
    if (last && last !== body) putIn(cell, last, body.slot);
    cell.version = ++this.#version;
  }

  #cellAt(point: Point): Cell {
    const key = cellNumber(point, this.#cellMetres);
    const known = this.#grids.get(point.instance)?.get(key);
    if (known) return known;
    if (++this.#cellCount > this.size * CELLS_A_BODY + SPARE_CELLS) this.#prune();
    const cell: Cell = { bodies: [], points: [], version: 0 };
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

  #cellsAround(point: Point, metres: number): Cell[] {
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
}
