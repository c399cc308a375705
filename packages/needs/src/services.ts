import { defineService } from '@applejack/core';

/** How well one need is met, now. */
export interface Level {
  readonly need: string;
  /** From 0 to `MAX_LEVEL`. */
  readonly value: number;
  /** Below 0, or 0 while paused. The value stops at 0 whatever this is. */
  readonly perSecond: number;
}

/** The needs of every character, online or not. Amounts are above 0, and need not be whole. */
export interface Needs {
  /** In the order of the settings. */
  levelsOf(characterId: string): readonly Level[];
  /** Throws the `Refusal` `needs.unknown` if the town has no such need. */
  get(characterId: string, need: string): number;
  /** Raises a level, as far as `MAX_LEVEL`. */
  restore(characterId: string, need: string, amount: number): void;
  /** Lowers a level, as far as 0. */
  drain(characterId: string, need: string, amount: number): void;
}

export const Needs = defineService<Needs>('Needs');

/** A character's stamina, now. */
export interface Breath {
  /** From 0 to `MAX_LEVEL`. */
  readonly value: number;
  readonly perSecond: number;
  /** It cannot run, from when the value reached 0 until it has recovered. */
  readonly isExhausted: boolean;
}

/** What running spends and rest brings back, online or not. Amounts are above 0. */
export interface Stamina {
  get(characterId: string): Breath;
  restore(characterId: string, amount: number): void;
  drain(characterId: string, amount: number): void;
}

export const Stamina = defineService<Stamina>('Stamina');
