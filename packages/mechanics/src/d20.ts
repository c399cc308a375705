import { check, type Check, type Edge } from './checks.ts';
import { rollDice, type Roll } from './dice.ts';
import type { RandomSource } from './random.ts';

/** What a d20 check is rolled against, and with what help. */
export interface D20CheckRequest {
  readonly difficulty: number;
  readonly modifier?: number;
  readonly edge?: Edge;
}

/** A d20 check, with the roll that decided it. */
export interface D20Check extends Check {
  readonly roll: Roll;
}

const DICE = { none: 'd20', advantage: '2d20kh', disadvantage: '2d20kl' };

/** Rolls a d20, or the better or worse of two, plus a modifier. A 1 or a 20 is not special. */
export function rollD20Check(
  { difficulty, modifier = 0, edge = 'none' }: D20CheckRequest,
  random: RandomSource,
): D20Check {
  const added = modifier === 0 ? '' : `${modifier > 0 ? '+' : ''}${modifier}`;
  const roll = rollDice(`${DICE[edge]}${added}`, random);
  return { ...check(roll.total, difficulty), roll };
}
