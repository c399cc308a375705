import type { Movement } from '../../services.ts';
import type { Point } from '../space/terrain.ts';

export const MAX_BODIES = 2 ** 16;
const MIN_CELL_METRES = 8;
/** More than any map has cells in a row. */
const CELLS_A_ROW = 1024;

interface Cell {
  readonly bodies: Body[];
  /** Each body's x and y, side by side, so that a search reads one stretch of memory. */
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
  /** The index's version when it last moved. */
  version: number;
  /** Scratch space for the watcher that is looking. */
  mark: number;
  cell: Cell;
  /** Its index in the cell. */
  slot: number;
}

function putIn(cell: Cell, body: Body, slot: number): void {
  cell.bodies[slot] = body;
  cell.points[2 * slot] = body.at.x;
  cell.points[2 * slot + 1] = body.at.y;
  body.cell = cell;
  body.slot = slot;
}

/** The live positions of all who are online, in a grid. Nothing here is stored or rolled back. */
export class BodyIndex {
  readonly #sightMetres: number;
  readonly #cellMetres: number;
  readonly #bodies = new Map<string, Body>();
  readonly #cells = new Map<number, Cell>();
  readonly #handles = new Set<number>();
  /** The bodies whose version is above `#takenVersion`. */
  #moved: Body[] = [];
  #takenVersion = 0;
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

  add(characterId: string, name: string, { x, y }: Point, jumps: number): void {
    const handle = this.#takeHandle();
    const cell = this.#cellAt(x, y);
    const version = (cell.version = ++this.#version);
    const at = { handle, x, y };
    const body = { characterId, name, at, jumps, version, mark: 0, cell, slot: 0 };
    putIn(cell, body, cell.bodies.length);
    this.#bodies.set(characterId, body);
    this.#moved.push(body);
  }

  move(body: Body, { x, y }: Point): void {
    const cell = this.#cellAt(x, y);
    const isStaying = cell === body.cell;
    if (!isStaying) this.#takeFromCell(body);
    body.at = { handle: body.at.handle, x, y };
    putIn(cell, body, isStaying ? body.slot : cell.bodies.length);
    if (body.version <= this.#takenVersion) this.#moved.push(body);
    body.version = cell.version = ++this.#version;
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
    if (body.cell.version > version) return true;
    return this.#cellsAround(body.at, metres).some((cell) => cell.version > version);
  }

  /** All in a body's sight, itself included. They are written over what `seen` holds. */
  seenBy({ at }: Body, seen: Body[]): Body[] {
    return this.within(at, this.#sightMetres, seen);
  }

  within(at: Point, metres: number, seen: Body[] = []): Body[] {
    const { x, y } = at;
    const squared = metres ** 2;
    let count = 0;
    for (const { bodies, points } of this.#cellsAround(at, metres)) {
      for (let slot = 0; slot < bodies.length; slot++) {
        const across = (points[2 * slot] ?? NaN) - x;
        const down = (points[2 * slot + 1] ?? NaN) - y;
        const other = across * across + down * down <= squared && bodies[slot];
        if (other) seen[count++] = other;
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

  #indexOf(metres: number): number {
    return Math.max(0, Math.min(Math.floor(metres / this.#cellMetres), CELLS_A_ROW - 1));
  }

  #cellAt(x: number, y: number): Cell {
    const key = this.#indexOf(y) * CELLS_A_ROW + this.#indexOf(x);
    let cell = this.#cells.get(key);
    if (!cell) this.#cells.set(key, (cell = { bodies: [], points: [], version: 0 }));
    return cell;
  }

  #cellsAround({ x, y }: Point, metres: number): Cell[] {
    const left = this.#indexOf(x - metres);
    const right = this.#indexOf(x + metres);
    const top = this.#indexOf(y - metres);
    const bottom = this.#indexOf(y + metres);
    if ((right - left) * (bottom - top) > this.#cells.size) return [...this.#cells.values()];
    const cells: Cell[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = this.#cells.get(row * CELLS_A_ROW + column);
        if (cell) cells.push(cell);
      }
    }
    return cells;
  }
}
