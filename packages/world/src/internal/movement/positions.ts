import { Store, defineTable, type Signal, type TableOf } from '@applejack/core';
import { z } from 'zod';
import type { LiveMap } from '../space/live-map.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import { isOpen, type Point } from '../space/terrain.ts';

/**
 * `jumps` counts teleports. A body follows a teleport only after its commit, so while the two
 * counts differ the row is the truth. That is how a teleport is seen at once, and yet rolls back.
 */
const PositionRows = defineTable({
  name: 'world.positions',
  row: z.object({ id: z.string(), x: z.number(), y: z.number(), jumps: z.int() }),
});

/** Joins stored positions to live ones. */
export class Positions {
  /** Keyed by character id. */
  readonly signal: Signal;
  readonly #store: Store;
  readonly #rows: TableOf<typeof PositionRows>;
  readonly #liveMap: LiveMap;
  readonly #bodyIndex: BodyIndex;
  #untracked: { readonly exceptId: string | undefined } | undefined;

  constructor({ store, views }: Deps, liveMap: LiveMap, bodyIndex: BodyIndex) {
    this.signal = views.signal();
    this.#store = store;
    this.#rows = this.#store.open(PositionRows);
    this.#liveMap = liveMap;
    this.#bodyIndex = bodyIndex;
  }

  /** It is never in a wall, even if the map has changed. */
  of(characterId: string): Point {
    const body = this.#bodyIndex.get(characterId);
    if (body && this.#untracked && this.#untracked.exceptId !== characterId)
      return { x: body.at.x, y: body.at.y };
    this.signal.read(characterId);
    const row = this.#rows.get(characterId);
    const point = body && body.jumps === row?.jumps ? body.at : row;
    const { terrain, firstSpawn } = this.#liveMap.current();
    return point && isOpen(terrain, point) ? { x: point.x, y: point.y } : firstSpawn;
  }

  /** Runs `read` on the committed positions, so that a view which calls it does not run again on every step. */
  untracked<T>(read: () => T, exceptId?: string): T {
    const outer = this.#untracked;
    this.#untracked = { exceptId };
    try {
      return read();
    } finally {
      this.#untracked = outer;
    }
  }

  jumpsOf(characterId: string): number {
    return this.#rows.get(characterId)?.jumps ?? 0;
  }

  jump(characterId: string, point: Point): void {
    this.#put(characterId, point, this.jumpsOf(characterId) + 1);
  }

  /** Stores where the character is now, unless that is stored already. */
  save(characterId: string): void {
    const row = this.#rows.get(characterId);
    const point = this.of(characterId);
    if (row?.x !== point.x || row.y !== point.y) this.#put(characterId, point, row?.jumps ?? 0);
  }

  saveAll(bodies: Iterable<Body>): void {
    this.#store.transact('world.checkpoint', () => {
      for (const { characterId } of bodies) this.save(characterId);
    });
  }

  forget(characterId: string): void {
    this.#rows.delete(characterId);
  }

  #put(id: string, { x, y }: Point, jumps: number): void {
    this.#rows.put({ id, x, y, jumps });
  }
}
