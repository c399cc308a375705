import { Clock, Registries, type Registry, type ServiceResolver } from '@applejack/core';
import { SpeedLimits, type SpeedLimit } from '../services.ts';
import type { Atlas } from './atlas.ts';
import type { Course } from './course.ts';
import type { Body, Crowd } from './crowd.ts';
import type { Positions } from './positions.ts';
import type { Settings } from './settings.ts';
import { isOpen, type Terrain } from './terrain.ts';

/** After a longer stall than this, the lost time is not made up in one leap. */
const MAX_CATCH_UP_MS = 250;
/** A view of a moving character's position runs again once in this many ticks. */
const TICKS_A_SIGNAL = 4;

interface Pace {
  readonly characterId: string;
  /** In metres a second, after limits. */
  speed: number;
}

interface Mover extends Pace {
  readonly body: Body;
  readonly course: Course;
  readonly wantedSpeed: number;
  movedAtMs: number;
}

interface Parts {
  readonly atlas: Atlas;
  readonly crowd: Crowd;
  readonly positions: Positions;
  readonly settings: Settings;
}

/** Moves those who are going somewhere. Nothing here rolls back, so start and stop after a commit. */
export class Motion {
  readonly #parts: Parts;
  readonly #clock: Clock;
  readonly #limits: Registry<SpeedLimit>;
  readonly #movers = new Map<Body, Mover>();
  /** They are saved in the next tick. */
  readonly #stopped = new Set<Body>();
  #terrain: Terrain | undefined;
  #checkpointAtMs: number | undefined;

  constructor(services: ServiceResolver, parts: Parts) {
    this.#parts = parts;
    this.#clock = services.getRequiredService(Clock);
    this.#limits = services.getRequiredService(Registries).open(SpeedLimits);
  }

  get isBusy(): boolean {
    return this.#movers.size > 0;
  }

  isMoving(characterId: string): boolean {
    const body = this.#parts.crowd.get(characterId);
    return body !== undefined && this.#movers.has(body);
  }

  /** How fast the character could go now. */
  speedOf(characterId: string, isRunning: boolean): number {
    const pace = { characterId, speed: this.#unlimited(isRunning) };
    this.#limit([pace]);
    return pace.speed;
  }

  start(body: Body, course: Course, isRunning: boolean): void {
    this.#followMap();
    const { characterId } = body;
    const before = this.#movers.get(body);
    const speed = this.#unlimited(isRunning);
    const movedAtMs = before?.movedAtMs ?? this.#clock.now();
    this.#movers.set(body, { characterId, speed, body, course, wantedSpeed: speed, movedAtMs });
    if (!before) this.#parts.positions.signal.changed(characterId);
  }

  stop(body: Body): void {
    if (!this.#movers.delete(body)) return;
    this.#stopped.add(body);
    this.#parts.positions.signal.changed(body.characterId);
  }

  /** For a body that is leaving the crowd. */
  forget(body: Body): void {
    this.#movers.delete(body);
    this.#stopped.delete(body);
  }

  advance(tickCount: number): void {
    const { crowd, positions } = this.#parts;
    const terrain = this.#followMap();
    const nowMs = this.#clock.now();
    const movers = [...this.#movers.values()];
    for (const mover of movers) mover.speed = mover.wantedSpeed;
    this.#limit(movers);

    for (const mover of movers) {
      const { body, course, speed } = mover;
      const elapsedMs = Math.min(nowMs - mover.movedAtMs, MAX_CATCH_UP_MS);
      if (elapsedMs <= 0) continue;
      mover.movedAtMs = nowMs;
      const to = course.follow(terrain, body.at, (speed * elapsedMs) / 1000);
      if (to.x !== body.at.x || to.y !== body.at.y) crowd.move(body, to);
      if (speed === 0 || course.isOver()) this.stop(body);
      else if ((tickCount + body.at.handle) % TICKS_A_SIGNAL === 0) {
        positions.signal.changed(body.characterId);
      }
    }
    this.#save(nowMs);
  }

  #unlimited(isRunning: boolean): number {
    const { settings } = this.#parts;
    return isRunning ? settings.runMetresPerSecond : settings.walkMetresPerSecond;
  }

  #limit(paces: readonly Pace[]): void {
    this.#limits.forEachIsolated((limitOf) => {
      for (const pace of paces) {
        const limit = limitOf(pace.characterId);
        if (limit !== undefined && limit < pace.speed) pace.speed = Math.max(limit, 0);
      }
    });
  }

  #save(nowMs: number): void {
    const { positions, settings } = this.#parts;
    positions.saveAll(this.#stopped);
    this.#stopped.clear();
    this.#checkpointAtMs ??= nowMs + settings.checkpointSeconds * 1000;
    if (this.isBusy && nowMs < this.#checkpointAtMs) return;
    positions.saveAll(this.#movers.keys());
    this.#checkpointAtMs = undefined;
  }

  /** When the walls have changed, no path can be trusted, and someone may be inside one. */
  #followMap(): Terrain {
    const { atlas, crowd } = this.#parts;
    const { terrain, firstSpawn } = atlas.current();
    if (terrain === this.#terrain) return terrain;
    this.#terrain = terrain;
    for (const body of crowd.all()) {
      this.stop(body);
      if (isOpen(terrain, body.at)) continue;
      crowd.move(body, firstSpawn);
      this.#stopped.add(body);
    }
    return terrain;
  }
}
