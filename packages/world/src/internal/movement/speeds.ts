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
export interface Speed {
  readonly characterId: string;
  readonly wantsToRun: boolean;
  /** In metres a second. */
  speed: number;
  gait: Gait;
}

/** Works out speeds from the settings, and from what other modules say. */
export class Speeds {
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
    const each: Speed = { characterId, wantsToRun, speed: 0, gait: 'still' };
    this.settle([each]);
    return each.speed;
  }

  /** Those who have a boost, whatever its speed. */
  boostedAmong<T extends { readonly characterId: string }>(all: readonly T[]): Set<T> {
    const boosted = new Set<T>();
    if (!all.length) return boosted;
    this.#boosts.forEachIsolated((boostOf) => {
      for (const each of all) if (Number.isFinite(boostOf(each.characterId))) boosted.add(each);
    });
    return boosted;
  }

  /** Sets each pace's speed and gait. They are done together, since each entry costs a transaction. */
  settle(speeds: readonly Speed[]): void {
    const { walkMetresPerSecond: walk, runMetresPerSecond: run } = this.#settings;
    for (const each of speeds) each.speed = each.wantsToRun ? run : walk;
    for (const each of speeds) each.gait = 'walking';
    this.#bans.forEachIsolated((isBanned) => {
      for (const each of speeds)
        if (each.wantsToRun && isBanned(each.characterId)) each.speed = walk;
    });
    this.#boosts.forEachIsolated((boostOf) => {
      for (const each of speeds) {
        const boost = boostOf(each.characterId);
        if (boost === undefined || !Number.isFinite(boost)) continue;
        each.speed = Math.max(boost, each.gait === 'riding' ? each.speed : 0);
        each.gait = 'riding';
      }
    });
    this.#limits.forEachIsolated((limitOf) => {
      for (const each of speeds) {
        const limit = limitOf(each.characterId);
        if (limit !== undefined && limit < each.speed) each.speed = Math.max(limit, 0);
      }
    });
    for (const each of speeds) {
      if (each.gait === 'walking' && each.speed > walk) each.gait = 'running';
    }
  }
}
