import type { Registry } from '@applejack/core';
import {
  RunBans,
  SpeedBoosts,
  SpeedLimits,
  type Gait,
  type SpeedBoost,
  type SpeedLimit,
} from '../../services.ts';
import type { Deps } from '../deps.ts';
import type { Settings } from '../settings.ts';

/** How fast a character asks to go, and how fast it does. */
export interface Pace {
  readonly characterId: string;
  readonly wantsToRun: boolean;
  /** In metres a second. */
  speed: number;
  gait: Gait;
}

/** Works out speeds from the settings, and from what other modules say. */
export class Paces {
  readonly #settings: Settings;
  readonly #bans: Registry<(characterId: string) => boolean>;
  readonly #boosts: Registry<SpeedBoost>;
  readonly #limits: Registry<SpeedLimit>;

  constructor({ registries, settings }: Deps) {
    this.#settings = settings;
    this.#bans = registries.open(RunBans);
    this.#boosts = registries.open(SpeedBoosts);
    this.#limits = registries.open(SpeedLimits);
  }

  /** How fast the character could go now. */
  speedOf(characterId: string, wantsToRun: boolean): number {
    const pace: Pace = { characterId, wantsToRun, speed: 0, gait: 'still' };
    this.settle([pace]);
    return pace.speed;
  }

  /** Sets each pace's speed and gait. They are done together, since each entry costs a transaction. */
  settle(paces: readonly Pace[]): void {
    const { walkMetresPerSecond: walk, runMetresPerSecond: run } = this.#settings;
    for (const pace of paces) pace.speed = pace.wantsToRun ? run : walk;
    for (const pace of paces) pace.gait = 'walking';
    this.#bans.forEachIsolated((isBanned) => {
      for (const pace of paces)
        if (pace.wantsToRun && isBanned(pace.characterId)) pace.speed = walk;
    });
    this.#boosts.forEachIsolated((boostOf) => {
      for (const pace of paces) {
        const boost = boostOf(pace.characterId);
        if (boost === undefined || !Number.isFinite(boost)) continue;
        pace.speed = Math.max(boost, pace.gait === 'riding' ? pace.speed : 0);
        pace.gait = 'riding';
      }
    });
    this.#limits.forEachIsolated((limitOf) => {
      for (const pace of paces) {
        const limit = limitOf(pace.characterId);
        if (limit !== undefined && limit < pace.speed) pace.speed = Math.max(limit, 0);
      }
    });
    for (const pace of paces) {
      if (pace.gait === 'walking' && pace.speed > walk) pace.gait = 'running';
    }
  }
}
