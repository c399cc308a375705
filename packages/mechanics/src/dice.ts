import { DICE_LIMITS, parseDice, type Constant, type DiceGroup } from './notation.ts';
import type { RandomSource } from './random.ts';

/** One die, as it fell. */
export interface RolledDie {
  readonly value: number;
  readonly isKept: boolean;
  /** Whether it added another die. */
  readonly hasExploded: boolean;
}

/** A term with its dice, of which a constant has none, and what it adds to the total. */
export type RolledTerm = (Constant | DiceGroup) & {
  readonly dice: readonly RolledDie[];
  readonly subtotal: number;
};

/** The result of some dice notation. */
export interface Roll {
  /** In its standard spelling. */
  readonly notation: string;
  readonly terms: readonly RolledTerm[];
  readonly total: number;
  /** What the roll is for: `stealth` in `1d20+5 stealth`. */
  readonly label?: string;
}

type Face = Omit<RolledDie, 'isKept'>;

function select(faces: readonly Face[], { selection }: DiceGroup): RolledDie[] {
  if (!selection) return faces.map((face) => ({ ...face, isKept: true }));
  const direction = selection.end === 'highest' ? -1 : 1;
  const ranked = faces.toSorted((a, b) => direction * (a.value - b.value));
  const chosen = new Set(ranked.slice(0, selection.count));
  const keepsChosen = selection.action === 'keep';
  return faces.map((face) => ({ ...face, isKept: chosen.has(face) === keepsChosen }));
}

/** Starts from 0, since a product could be -0, which JSON cannot hold. */
function signed({ sign }: Constant | DiceGroup, value: number): number {
  return sign < 0 ? 0 - value : 0 + value;
}

/** Rolls dice notation, such as `4d6kh3+1`. Throws a `Refusal`, before any draw, if it is not valid. */
export function rollDice(notation: string, random: RandomSource): Roll {
  const parsed = parseDice(notation);
  let explosionsLeft: number = DICE_LIMITS.explosions;

  function throwGroup(group: DiceGroup): Face[] {
    const { count, sides, isFate, explodes, explodesOn = sides } = group;
    const faces: Face[] = [];
    for (let owed = count; owed > 0;) {
      const value = random.int(1, sides) - (isFate ? 2 : 0);
      const hasExploded = explodes && value === explodesOn && explosionsLeft > 0;
      if (hasExploded) explosionsLeft -= 1;
      else owed -= 1;
      faces.push({ value, hasExploded });
    }
    return faces;
  }

  const terms = parsed.terms.map((term): RolledTerm => {
    if (term.kind === 'constant') return { ...term, dice: [], subtotal: signed(term, term.value) };
    const dice = select(throwGroup(term), term);
    const sum = dice.reduce((total, { value, isKept }) => total + (isKept ? value : 0), 0);
    return { ...term, dice, subtotal: signed(term, sum * term.multiplier) };
  });
  const total = terms.reduce((sum, { subtotal }) => sum + subtotal, 0);
  return { ...parsed, terms, total };
}

function describeDie({ value, isKept, hasExploded }: RolledDie): string {
  const face = `${value}${hasExploded ? '!' : ''}`;
  return isKept ? face : `(${face})`;
}

/** Shows the working, without words: `[6!, 4, (1)] + 2`. Dice in brackets were dropped. */
export function describeRoll({ terms }: Roll): string {
  const parts = terms.map((term) => {
    const sign = term.sign < 0 ? '-' : '+';
    if (term.kind === 'constant') return `${sign} ${term.value}`;
    const times = term.multiplier === 1 ? '' : ` × ${term.multiplier}`;
    return `${sign} [${term.dice.map(describeDie).join(', ')}]${times}`;
  });
  return parts.join(' ').replace(/^\+ /, '');
}
