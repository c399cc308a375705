import { Store, defineTable, type Signal, type TableOf, type Views } from '@applejack/core';
import { z } from 'zod';
import type { LiveMap } from '../space/live-map.ts';
import { Approaches } from './approaches.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import { Coordinates } from '../space/features.ts';
import { isSamePoint, pointOf, type Point, type Pose } from '../space/points.ts';

/**
 * `jumps` counts teleports. A body follows a teleport only after its commit, so while the two
 * counts differ the row is the truth. That is how a teleport is seen at once, and yet rolls back.
 */
const PositionRows = defineTable({
  name: 'world.positions',
  row: z.object({ id: z.string(), ...Coordinates, heading: z.number().optional(), jumps: z.int() }),
  indexes: { instance: ({ instance }) => instance },
});

/** Joins stored positions to live ones. */
export class Positions {
  /** Each is keyed by character id. They are apart so that a turn or a step runs few views again. */
  readonly #steps: Signal;
  readonly #turns: Signal;
  readonly #instances: Signal;
  readonly #approaches: Approaches;
  readonly #store: Store;
  readonly #views: Views;
  readonly #rows: TableOf<typeof PositionRows>;
  readonly #liveMap: LiveMap;
  readonly #bodyIndex: BodyIndex;
  /** Each holds only for the reader that set it, since a memo that runs meanwhile is shared with others. */
  #untracked: { readonly reader: unknown; readonly exceptId: string | undefined } | undefined;
  #afar: { readonly reader: unknown; readonly characterId: string } | undefined;

  constructor({ store, views }: Deps, liveMap: LiveMap, bodyIndex: BodyIndex) {
    this.#steps = views.signal();
    this.#approaches = new Approaches(views.signal());
    this.#turns = views.signal();
    this.#instances = views.signal();
    this.#store = store;
    this.#views = views;
    this.#rows = this.#store.open(PositionRows);
    this.#liveMap = liveMap;
    this.#bodyIndex = bodyIndex;
  }

  /** It is never in a wall or in an instance that is gone, even if the map has changed. */
  of(characterId: string): Point {
    const body = this.#bodyIndex.get(characterId);
    const untracked = this.#untracked;
    const isUntracked =
      untracked && untracked.exceptId !== characterId && untracked.reader === this.#views.reader();
    if (body && isUntracked) return pointOf(body.at);
    const pose = this.#poseOf(characterId);
    if (pose && this.#liveMap.isOpen(pose)) return pointOf(pose);
    return this.#liveMap.entranceOf(pose?.instance);
  }

  /**
   * As `of`, but one whose instance is only waiting for its plugin is still inside. That is so at
   * each start, when those who never left are taken out before any plugin runs.
   */
  keptOf(characterId: string): Point {
    const pose = this.#poseOf(characterId);
    const isWaiting =
      pose?.instance !== undefined &&
      this.#liveMap.instances.get(pose.instance) !== undefined &&
      !this.#liveMap.layoutOf(pose.instance);
    return isWaiting ? pointOf(pose) : this.of(characterId);
  }

  headingOf(characterId: string): number {
    this.#turns.read(characterId);
    return this.#poseOf(characterId)?.heading ?? 0;
  }

  /** As of the last commit. A view that calls it runs again only when the answer changes. */
  instanceOf(characterId: string): string | undefined {
    this.#instances.read(characterId);
    return (this.#bodyIndex.get(characterId)?.at ?? this.of(characterId)).instance;
  }

  /** The ids of all who are in any of these instances, online or not. */
  within(instances: ReadonlySet<string | undefined>): string[] {
    const stored = [...instances].flatMap((each) => this.#rows.find('instance', each ?? ''));
    const online = [...this.#bodyIndex.all()].filter(({ at }) => instances.has(at.instance));
    const ids = [...stored.map(({ id }) => id), ...online.map(({ characterId }) => characterId)];
    return [...new Set(ids)].filter((id) => instances.has(this.#poseOf(id)?.instance));
  }

  /** Runs `read` on the committed positions, so that a view which calls it does not run again on every step. */
  untracked<T>(read: () => T, exceptId?: string): T {
    const outer = this.#untracked;
    this.#untracked = { reader: this.#views.reader(), exceptId };
    try {
      return read();
    } finally {
      this.#untracked = outer;
    }
  }

  /**
   * Runs `read`, whose answer no step changes until the character is where `isNear` holds. Until then, a view
   * that calls it does not follow the steps. `what` tells the character's tests apart.
   */
  fromAfar<T>(characterId: string, what: string, isNear: (at: Point) => boolean, read: () => T): T {
    const body = this.#bodyIndex.get(characterId);
    if (!body || isNear(body.at)) return read();
    this.#approaches.await(characterId, what, isNear);
    const outer = this.#afar;
    this.#afar = { reader: this.#views.reader(), characterId };
    try {
      return read();
    } finally {
      this.#afar = outer;
    }
  }

  /** Call it after a commit. Without `shouldSignal`, views hear only of a change of instance. */
  move(body: Body, to: Point, heading: number, shouldSignal: boolean): void {
    const { at: from, characterId } = body;
    this.#bodyIndex.move(body, to, heading);
    if (from.instance !== to.instance) {
      this.#instances.changed(characterId);
      this.#approaches.end(characterId);
    }
    if (!shouldSignal) return;
    if (isSamePoint(from, to)) {
      this.#turns.changed(characterId);
      return;
    }
    this.#steps.changed(characterId);
    this.#approaches.check(characterId, to);
  }

  /** Tells views that a character has set off. */
  announceStart(characterId: string): void {
    this.#steps.changed(characterId);
  }

  /** Tells views that a character has stopped or left, those that wait for it to come near too. */
  announceStop(characterId: string): void {
    this.#steps.changed(characterId);
    this.#approaches.end(characterId);
  }

  jumpsOf(characterId: string): number {
    return this.#rows.get(characterId)?.jumps ?? 0;
  }

  jump(characterId: string, point: Point, heading = this.headingOf(characterId)): void {
    this.#put(characterId, point, heading, this.jumpsOf(characterId) + 1);
  }

  /** Stores where the character is now, unless that is stored already. */
  save(characterId: string, point = this.keptOf(characterId)): void {
    const row = this.#rows.get(characterId);
    const heading = this.headingOf(characterId);
    if (row && isSamePoint(row, point) && (row.heading ?? 0) === heading) return;
    this.#put(characterId, point, heading, row?.jumps ?? 0);
  }

  saveAll(bodies: Iterable<Body>): void {
    this.#store.transact('world.checkpoint', () => {
      for (const { characterId } of bodies) this.save(characterId);
    });
  }

  forget(characterId: string): void {
    this.#rows.delete(characterId);
  }

  #poseOf(characterId: string): Pose | undefined {
    const afar = this.#afar;
    if (afar?.characterId !== characterId || afar.reader !== this.#views.reader())
      this.#steps.read(characterId);
    const body = this.#bodyIndex.get(characterId);
    const row = this.#rows.get(characterId);
    return body && body.jumps === row?.jumps ? body.at : row;
  }

  #put(id: string, point: Point, heading: number, jumps: number): void {
    this.#rows.put({ id, ...pointOf(point), heading: heading || undefined, jumps });
  }
}
