import { Clock, type Registry } from '@applejack/core';
import { GaitListeners, type Gait, type Passengers } from '../../services.ts';
import type { LiveMap } from '../space/live-map.ts';
import type { Course } from './course.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Speed, Speeds } from './speeds.ts';
import type { Positions } from './positions.ts';
import type { Settings } from '../settings.ts';
import { isOpen, type Point, type Terrain } from '../space/terrain.ts';

/** After a longer stall than this, the lost time is not made up in one leap. */
const MAX_CATCH_UP_MS = 250;
/** A view of a moving character's position runs again once in this many ticks. */
const TICKS_A_SIGNAL = 4;
/** A checkpoint of a crowd is spread over several ticks, and over a second at most. */
const LEAST_SAVED_A_TICK = 50;
const MAX_TICKS_A_CHECKPOINT = 20;

interface Mover extends Speed {
  readonly body: Body;
  readonly course: Course;
  movedAtMs: number;
}

interface Parts {
  readonly liveMap: LiveMap;
  readonly bodyIndex: BodyIndex;
  readonly speeds: Speeds;
  readonly passengers: Passengers;
  readonly positions: Positions;
  readonly settings: Settings;
}

/** Moves those who are going somewhere. Nothing here rolls back, so start and stop after a commit. */
export class Motion {
  readonly #parts: Parts;
  readonly #clock: Clock;
  readonly #gaitListeners: Registry<(characterId: string, gait: Gait) => void>;
  readonly #movers = new Map<Body, Mover>();
  /** They are saved in the next tick. */
  readonly #stopped = new Set<Body>();
  /** Moved by others, and saved with the next checkpoint. */
  readonly #displaced = new Set<Body>();
  /** Those whom the checkpoint has yet to save. */
  #unsaved: Body[] = [];
  /** As the listeners were last told. Those who are still have no entry. */
  readonly #gaits = new Map<string, Gait>();
  #terrain: Terrain | undefined;
  #checkpointAtMs: number | undefined;

  constructor({ clock, registries }: Deps, parts: Parts) {
    this.#parts = parts;
    this.#clock = clock;
    this.#gaitListeners = registries.open(GaitListeners);
  }

  get isBusy(): boolean {
    return this.#movers.size > 0;
  }

  isMoving(characterId: string): boolean {
    const body = this.#parts.bodyIndex.get(characterId);
    return body !== undefined && this.#movers.has(body);
  }

  gaitOf(characterId: string): Gait {
    if (this.#parts.passengers.carrierOf(characterId) !== undefined) return 'riding';
    return this.#gaits.get(characterId) ?? 'still';
  }

  start(body: Body, course: Course, wantsToRun: boolean): void {
    this.#followMap();
    const { characterId } = body;
    const before = this.#movers.get(body);
    const movedAtMs = before?.movedAtMs ?? this.#clock.now();
    this.#movers.set(body, {
      characterId,
      wantsToRun,
      speed: 0,
      gait: 'still',
      body,
      course,
      movedAtMs,
    });
    if (!before) this.#parts.positions.signal.changed(characterId);
  }

  stop(body: Body): void {
    if (!this.#movers.delete(body)) return;
    const { bodyIndex, passengers, positions } = this.#parts;
    for (const id of [body.characterId, ...passengers.of(body.characterId)]) {
      this.#stopped.add(bodyIndex.get(id) ?? body);
      positions.signal.changed(id);
    }
  }

  /** Moves a body, and its passengers, by no course of its own. */
  displace(body: Body, to: Point): void {
    this.#displaced.add(body);
    this.#move(body, to, true);
  }

  /** For a body that is leaving the index. */
  forget(body: Body): void {
    this.#movers.delete(body);
    this.#stopped.delete(body);
    this.#displaced.delete(body);
    this.#unsaved = this.#unsaved.filter((other) => other !== body);
    this.#gaits.delete(body.characterId);
  }

  advance(tickCount: number, isLastTick: boolean): void {
    const { liveMap, speeds } = this.#parts;
    this.#followMap();
    const terrain = liveMap.withDoors();
    const nowMs = this.#clock.now();
    const movers = [...this.#movers.values()];
    speeds.settle(movers);

    for (const mover of movers) {
      const { body, course, speed } = mover;
      const elapsedMs = Math.min(nowMs - mover.movedAtMs, MAX_CATCH_UP_MS);
      if (elapsedMs <= 0) continue;
      mover.movedAtMs = nowMs;
      const to = course.follow(terrain, body.at, (speed * elapsedMs) / 1000);
      this.#move(body, to, (tickCount + body.at.handle) % TICKS_A_SIGNAL === 0);
      if (speed === 0 || course.isOver()) this.stop(body);
    }
    this.#announceGaits();
    this.#save(nowMs, isLastTick);
  }

  #move(body: Body, to: Point, shouldSignal: boolean): void {
    const { bodyIndex, passengers, positions } = this.#parts;
    if (to.x === body.at.x && to.y === body.at.y) return;
    bodyIndex.move(body, to);
    if (shouldSignal) positions.signal.changed(body.characterId);
    for (const id of passengers.of(body.characterId)) {
      const passenger = bodyIndex.get(id);
      if (!passenger) continue;
      bodyIndex.move(passenger, to);
      this.#displaced.add(passenger);
      if (shouldSignal) positions.signal.changed(id);
    }
  }

  #announceGaits(): void {
    const announce = (characterId: string, gait: Gait): void => {
      if (gait === (this.#gaits.get(characterId) ?? 'still')) return;
      if (gait === 'still') this.#gaits.delete(characterId);
      else this.#gaits.set(characterId, gait);
      this.#gaitListeners.forEachIsolated((listener) => {
        listener(characterId, gait);
      });
    };
    for (const body of this.#stopped)
      if (!this.#movers.has(body)) announce(body.characterId, 'still');
    for (const { characterId, gait } of this.#movers.values()) announce(characterId, gait);
  }

  #save(nowMs: number, isLastTick: boolean): void {
    const { bodyIndex, positions, settings } = this.#parts;
    this.#checkpointAtMs ??= nowMs + settings.checkpointSeconds * 1000;
    const isUnderWay = this.isBusy || (this.#displaced.size > 0 && !isLastTick);
    if (!isUnderWay || nowMs >= this.#checkpointAtMs) {
      this.#unsaved.push(...this.#movers.keys(), ...this.#displaced);
      this.#displaced.clear();
      this.#checkpointAtMs = undefined;
    }
    const most = Math.max(LEAST_SAVED_A_TICK, Math.ceil(bodyIndex.size / MAX_TICKS_A_CHECKPOINT));
    const due = this.#unsaved.splice(0, isUnderWay ? most : Infinity);
    positions.saveAll([...this.#stopped, ...due]);
    this.#stopped.clear();
  }

  /** When the walls have changed, no path can be trusted, and someone may be inside one. */
  #followMap(): void {
    const { liveMap, bodyIndex } = this.#parts;
    const { terrain, firstSpawn } = liveMap.current();
    if (terrain === this.#terrain) return;
    this.#terrain = terrain;
    for (const body of bodyIndex.all()) {
      this.stop(body);
      if (isOpen(terrain, body.at)) continue;
      bodyIndex.move(body, firstSpawn);
      this.#stopped.add(body);
    }
  }
}
