import type { Presence } from '@applejack/characters';
import { Clock, type Registry } from '@applejack/core';
import { GaitListeners, type Gait, type Passengers } from '../../services.ts';
import type { LiveMap } from '../space/live-map.ts';
import type { Course } from './course.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Speed, Speeds } from './speeds.ts';
import type { Positions } from './positions.ts';
import type { Settings } from '../settings.ts';
import type { Atlas } from '../space/atlas.ts';
import { floorUnder, type Layout } from '../space/layout.ts';
import { distanceBetween, headingBetween, isSamePoint, type Point } from '../space/points.ts';
import type { Terrain } from '../space/terrain.ts';
import { SAME_SPOT_METRES, Strides } from './strides.ts';

/** After a longer stall than this, the lost time is not made up in one leap. */
const MAX_CATCH_UP_MS = 250;
/** A view of a moving character's position runs again once in this many ticks. */
const TICKS_A_SIGNAL = 4;
/** A checkpoint of a crowd is spread over several ticks, and over a second at most. */
const LEAST_SAVED_A_TICK = 50;
const MAX_TICKS_A_CHECKPOINT = 20;
/** Going this far is activity. An engine's jitter, and a push against a wall, are less. */
const ACTIVITY_METRES = 1;

interface Mover extends Speed {
  readonly body: Body;
  readonly course: Course;
  /** The walls for which its course was set. */
  readonly terrain: Terrain | undefined;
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
  readonly #strides: Strides;
  readonly #presence: Presence;
  #atlas: Atlas | undefined;
  #checkpointAtMs: number | undefined;

  constructor({ clock, presence, registries }: Deps, parts: Parts) {
    this.#parts = parts;
    this.#clock = clock;
    this.#presence = presence;
    this.#strides = new Strides(parts.settings, parts.speeds);
    this.#gaitListeners = registries.open(GaitListeners);
  }

  get isBusy(): boolean {
    return this.#movers.size > 0 || this.#strides.size > 0;
  }

  isMoving(characterId: string): boolean {
    const body = this.#parts.bodyIndex.get(characterId);
    return body !== undefined && (this.#movers.has(body) || this.#strides.isMoving(body));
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
    this.#strides.end(body);
    this.#movers.set(body, {
      characterId,
      wantsToRun,
      speed: 0,
      gait: 'still',
      body,
      course,
      terrain: this.#parts.liveMap.layoutOf(body.at.instance)?.terrain,
      movedAtMs,
    });
    if (!before) this.#parts.positions.announceStart(characterId);
  }

  stop(body: Body): void {
    if (!this.#movers.delete(body) && !this.#strides.end(body)) return;
    const { bodyIndex, passengers, positions } = this.#parts;
    for (const id of [body.characterId, ...passengers.of(body.characterId)]) {
      this.#stopped.add(bodyIndex.get(id) ?? body);
      positions.announceStop(id);
    }
  }

  /** Moves a body, and its passengers, to where an engine says it is. That ends a walk, unless it is there already. */
  report(body: Body, to: Point, heading: number | undefined, nowMs: number): void {
    const { at } = body;
    body.reportedAtMs = nowMs;
    if (this.#movers.has(body)) {
      if (distanceBetween(at, to) < SAME_SPOT_METRES) return;
      this.stop(body);
    }
    const facing = heading ?? headingBetween(at, to) ?? at.heading;
    if (isSamePoint(at, to) && facing === at.heading) return;
    this.#strides.note(body, to, nowMs);
    this.#displaced.add(body);
    this.#move(body, to, facing, true);
  }

  /** For a body that is leaving the index. */
  forget(body: Body): void {
    this.#movers.delete(body);
    this.#strides.end(body);
    this.#stopped.delete(body);
    this.#displaced.delete(body);
    this.#unsaved = this.#unsaved.filter((other) => other !== body);
    this.#gaits.delete(body.characterId);
    this.#parts.positions.announceStop(body.characterId);
  }

  advance(tickCount: number, isLastTick: boolean): void {
    this.#followMap();
    const nowMs = this.#clock.now();
    this.#walk(nowMs, tickCount);
    this.#announceGaits(nowMs);
    this.#save(nowMs, isLastTick);
  }

  #walk(nowMs: number, tickCount: number): void {
    const { liveMap, speeds } = this.#parts;
    const movers = [...this.#movers.values()];
    speeds.settle(movers);
    const grounds = new Map<string | undefined, { layout?: Layout; withDoors?: Terrain }>();

    for (const mover of movers) {
      const { body, course, speed } = mover;
      const { at } = body;
      const elapsedMs = Math.min(nowMs - mover.movedAtMs, MAX_CATCH_UP_MS);
      if (elapsedMs <= 0) continue;
      mover.movedAtMs = nowMs;
      let ground = grounds.get(at.instance);
      if (!ground) {
        const layout = liveMap.layoutOf(at.instance);
        grounds.set(
          at.instance,
          (ground = { layout, withDoors: layout && liveMap.withDoors(layout) }),
        );
      }
      const { layout, withDoors } = ground;
      // When the walls have changed, no path can be trusted.
      if (!layout || !withDoors || layout.terrain !== mover.terrain) {
        this.stop(body);
        continue;
      }
      const to = course.follow(withDoors, { x: at.x, y: at.y }, (speed * elapsedMs) / 1000);
      const heading = headingBetween(at, to);
      if (heading !== undefined) {
        const next = { x: to.x, y: to.y, z: floorUnder(layout, at), instance: at.instance };
        this.#move(body, next, heading, (tickCount + at.handle) % TICKS_A_SIGNAL === 0);
      }
      if (speed === 0 || course.isOver()) this.stop(body);
    }
  }

  #move(body: Body, to: Point, heading: number, shouldSignal: boolean): void {
    const { bodyIndex, passengers, positions } = this.#parts;
    positions.move(body, to, heading, shouldSignal);
    if (distanceBetween(body.activeAt, to) >= ACTIVITY_METRES) {
      body.activeAt = body.at;
      this.#presence.noteActivity(body.characterId);
    }
    for (const id of passengers.of(body.characterId)) {
      const passenger = bodyIndex.get(id);
      if (!passenger) continue;
      positions.move(passenger, to, heading, shouldSignal);
      this.#displaced.add(passenger);
    }
  }

  #announceGaits(nowMs: number): void {
    const announce = (characterId: string, gait: Gait): void => {
      if (gait === (this.#gaits.get(characterId) ?? 'still')) return;
      if (gait === 'still') this.#gaits.delete(characterId);
      else this.#gaits.set(characterId, gait);
      this.#gaitListeners.forEachIsolated((listener) => {
        listener(characterId, gait);
      });
    };
    const announceReported = (characterId: string, gait: Gait): void => {
      const { positions } = this.#parts;
      const wasMoving = this.#gaits.has(characterId);
      if (gait === 'still' && wasMoving) positions.announceStop(characterId);
      if (gait !== 'still' && !wasMoving) positions.announceStart(characterId);
      announce(characterId, gait);
    };
    this.#strides.settle(nowMs, announceReported, (body) => {
      this.stop(body);
    });
    for (const { characterId } of this.#stopped)
      if (!this.isMoving(characterId)) announce(characterId, 'still');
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

  /** When the map has changed, someone may be inside a wall. */
  #followMap(): void {
    const { liveMap, bodyIndex, positions } = this.#parts;
    const atlas = liveMap.current();
    if (atlas === this.#atlas) return;
    this.#atlas = atlas;
    for (const body of bodyIndex.all()) {
      if (liveMap.isOpen(body.at)) continue;
      this.stop(body);
      positions.move(body, liveMap.entranceOf(body.at.instance), body.at.heading, true);
      this.#stopped.add(body);
    }
  }
}
