import type { Movement, SightChanges, Sighting, Watcher } from '../../services.ts';
import { MAX_BODIES, type Body, type BodyIndex } from './body-index.ts';
import { HANDLE, NOTED_VERSION, NUMBERS_A_BODY, VERSION, squareTo, type Cell } from './cell.ts';

interface Changes extends SightChanges {
  readonly entered: Sighting[];
  readonly moved: Movement[];
  readonly left: number[];
  refreshed: Pick<Sighting, 'handle' | 'characterId'>[] | undefined;
}

/** What a watcher saw at its last look. */
interface Seen {
  /** The first `count` are the handles. */
  handles: Uint16Array;
  count: number;
  version: number;
}

/**
 * Finds who has come into a character's sight, moved in it, and left it. A look reads only numbers in
 * arrays, and touches a body only if it is new, since a crowd takes a million of these steps a second.
 */
export class Watchers {
  readonly #bodyIndex: BodyIndex;
  /** By handle: `#mark` for those that the looking watcher knew, and has not found again. */
  readonly #marks = new Float64Array(MAX_BODIES);
  #mark = 0;
  /** The first `#foundCount` are the handles that it has found. */
  readonly #found = new Uint16Array(MAX_BODIES);
  #foundCount = 0;
  readonly #slots = new Uint16Array(MAX_BODIES);

  constructor(bodyIndex: BodyIndex) {
    this.#bodyIndex = bodyIndex;
  }

  create(characterId: string): Watcher {
    const seen: Seen = { handles: new Uint16Array(0), count: 0, version: 0 };
    return { changes: () => this.#look(this.#bodyIndex.get(characterId), seen) };
  }

  #look(own: Body | undefined, seen: Seen): SightChanges | undefined {
    const bodyIndex = this.#bodyIndex;
    const { handles, count, version: since } = seen;
    seen.version = bodyIndex.version;
    if (own ? !bodyIndex.hasChangedAround(own, since) : !count) return undefined;

    const marks = this.#marks;
    const mark = ++this.#mark;
    for (let index = 0; index < count; index++) marks[handles[index] ?? 0] = mark;
    const changes: Changes = { entered: [], moved: [], left: [], refreshed: undefined };
    this.#foundCount = 0;
    if (own) {
      for (const cell of bodyIndex.cellsAround(own.at, bodyIndex.sightMetres))
        this.#search(cell, own.at, since, changes);
      if (own.isHidden) this.#note(own.cell, own.slot, since, changes);
    }
    for (let index = 0; index < count; index++) {
      const handle = handles[index] ?? 0;
      if (marks[handle] === mark) changes.left.push(handle);
    }

    seen.count = this.#foundCount;
    if (seen.count > handles.length) seen.handles = new Uint16Array(2 * seen.count);
    seen.handles.set(this.#found.subarray(0, seen.count));
    const { entered, moved, left } = changes;
    return entered.length || moved.length || left.length ? changes : undefined;
  }

  #search(cell: Cell, { x, y, z = 0 }: Movement, since: number, changes: Changes): void {
    const { numbers } = cell;
    const { length } = cell.bodies;
    const most = this.#bodyIndex.sightMetres ** 2;
    const slots = this.#slots;
    let count = 0;
    // Who is in sight is a coin toss, so a branch here would cost more than the arithmetic.
    for (let slot = 0; slot < length; slot++) {
      slots[count] = slot;
      count += +(squareTo(numbers, slot * NUMBERS_A_BODY, x, y, z) <= most);
    }
    for (let index = 0; index < count; index++) this.#note(cell, slots[index] ?? 0, since, changes);
  }

  #note(cell: Cell, slot: number, since: number, changes: Changes): void {
    const { numbers } = cell;
    const start = slot * NUMBERS_A_BODY;
    const handle = (numbers[start + HANDLE] ?? 0) | 0;
    this.#found[this.#foundCount++] = handle;
    if (this.#marks[handle] !== this.#mark || (numbers[start + NOTED_VERSION] ?? 0) > since) {
      const body = cell.bodies[slot];
      if (body) this.#noteBody(body, since, changes);
      return;
    }
    this.#marks[handle] = 0;
    const movement = (numbers[start + VERSION] ?? 0) > since && cell.movements[slot];
    if (movement) changes.moved.push(movement);
  }

  /** One who has taken over a known handle enters, and the handle stays marked, so its last holder leaves. */
  #noteBody(body: Body, since: number, changes: Changes): void {
    const { characterId, name, at } = body;
    const { handle, x, y, z, instance, heading } = at;
    if (this.#marks[handle] !== this.#mark || body.addedVersion > since) {
      changes.entered.push({ handle, characterId, name, x, y, z, instance, heading });
      return;
    }
    this.#marks[handle] = 0;
    changes.moved.push(at);
    (changes.refreshed ??= []).push({ handle, characterId });
  }
}
