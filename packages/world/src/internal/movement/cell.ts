import type { Movement } from '../../services.ts';

/** An online character's presence on the map. */
export interface Body {
  readonly characterId: string;
  readonly name: string;
  /** Replaced on each move, so that every watcher can be handed the same object. */
  at: Movement;
  /** Where it was when its movement last counted as activity. */
  activeAt: Movement;
  /** How many of the character's teleports it has followed. */
  jumps: number;
  /** The world time at which an engine last said where it is. */
  reportedAtMs: number | undefined;
  /** The index's version when it came, when it last moved, and when its watchers were last asked to look at it again. */
  readonly addedVersion: number;
  version: number;
  refreshedVersion: number;
  /** A spectator's is left out of what others find. */
  isHidden: boolean;
  cell: Cell;
  /** Its index in the cell. */
  slot: number;
}

/** Where each of a body's numbers is in a cell. `X` is not a number for one that is hidden, so no search finds it. */
const X = 0;
const Y = 1;
const Z = 2;
export const HANDLE = 3;
export const VERSION = 4;
/** The later of its `addedVersion` and its `refreshedVersion`. */
export const NOTED_VERSION = 5;
export const NUMBERS_A_BODY = 6;

/** The bodies over one square of ground. What a search needs of them lies side by side, so it reads one stretch of memory. */
export class Cell {
  readonly bodies: Body[] = [];
  readonly movements: Movement[] = [];
  readonly numbers: number[] = [];
  /** The index's version when someone last came, went or moved here. */
  version = 0;

  add(body: Body): void {
    body.cell = this;
    body.slot = this.bodies.length;
    this.update(body);
  }

  update(body: Body): void {
    const { at, slot } = body;
    const { numbers } = this;
    const start = slot * NUMBERS_A_BODY;
    this.bodies[slot] = body;
    this.movements[slot] = at;
    numbers[start + X] = body.isHidden ? NaN : at.x;
    numbers[start + Y] = at.y;
    numbers[start + Z] = at.z ?? 0;
    numbers[start + HANDLE] = at.handle;
    numbers[start + VERSION] = body.version;
    numbers[start + NOTED_VERSION] = Math.max(body.addedVersion, body.refreshedVersion);
  }

  remove(body: Body): void {
    const last = this.bodies.pop();
    this.movements.pop();
    if (!last || last === body) return;
    last.slot = body.slot;
    this.update(last);
  }
}

/** The square of the distance from a point to the body whose numbers begin at `start`. */
export function squareTo(
  numbers: number[],
  start: number,
  x: number,
  y: number,
  z: number,
): number {
  const across = (numbers[start + X] ?? NaN) - x;
  const down = (numbers[start + Y] ?? NaN) - y;
  const up = (numbers[start + Z] ?? NaN) - z;
  return across * across + down * down + up * up;
}
