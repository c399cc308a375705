export { check, type Check, type Edge } from './checks.ts';
export { describeRoll, rollDice, type RolledDie, type RolledTerm, type Roll } from './dice.ts';
export {
  DICE_LIMITS,
  parseDice,
  type Constant,
  type Dice,
  type DiceGroup,
  type Term,
} from './notation.ts';
export { seededRandom, type RandomSource } from './random.ts';
export { rollD20Check, type D20Check, type D20CheckRequest } from './d20.ts';
