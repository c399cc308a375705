import { Refusal } from '@applejack/core';
import {
  DiceCount,
  EndlessExplosion,
  KeepCount,
  NumberTooLarge,
  SideCount,
  TooLong,
  Unreadable,
} from './messages.ts';

/** The bounds on one roll. It draws `dice + explosions` random numbers at most. */
export const DICE_LIMITS = {
  characters: 200,
  dice: 100,
  sides: 1_000_000,
  /** A constant, or a multiplier. */
  number: 1_000_000,
  explosions: 100,
} as const;

/** A number to add or subtract. */
export interface Constant {
  readonly kind: 'constant';
  readonly sign: 1 | -1;
  readonly value: number;
}

/** Dice of one size, such as `4d6kh3`. */
export interface DiceGroup {
  readonly kind: 'dice';
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  /** A die that shows its highest face adds another die to the group. */
  readonly explodes: boolean;
  /** Applies after explosions. */
  readonly selection: {
    readonly action: 'keep' | 'drop';
    readonly end: 'highest' | 'lowest';
    readonly count: number;
  } | null;
  readonly multiplier: number;
}

/** One part of a sum in dice notation. */
export type Term = Constant | DiceGroup;

/** Notation that has been read, and is within the limits. */
export interface Dice {
  /** In its standard spelling: `1d100` for `D %`. */
  readonly notation: string;
  readonly terms: readonly Term[];
}

const GROUP =
  /^(?<count>\d*)d(?<sides>\d+|%)(?<explodes>!?)(?:(?<select>k[hl]?|d[hl])(?<selected>\d*))?(?:[*x×](?<multiplier>\d+))?$/;

function bounded(digits: string): number {
  const value = Number(digits);
  if (value > DICE_LIMITS.number) throw new Refusal(NumberTooLarge({ max: DICE_LIMITS.number }));
  return value;
}

function readSelection(select: string, digits: string, rolled: number): DiceGroup['selection'] {
  if (!select) return null;
  const count = Number(digits || 1);
  const action = select.startsWith('k') ? 'keep' : 'drop';
  const kept = action === 'keep' ? count : rolled - count;
  if (kept < 1 || kept > rolled) throw new Refusal(KeepCount({ count: rolled }));
  return { action, end: select.endsWith('l') ? 'lowest' : 'highest', count };
}

function readTerm(text: string): Term | undefined {
  const sign = text.startsWith('-') ? -1 : 1;
  const body = text.replace(/^[+-]/, '');
  if (/^\d+$/.test(body)) return { kind: 'constant', sign, value: bounded(body) };

  const parts = GROUP.exec(body)?.groups;
  if (!parts) return undefined;
  const count = parts.count ? Number(parts.count) : 1;
  const sides = parts.sides === '%' ? 100 : Number(parts.sides);
  const explodes = parts.explodes === '!';
  if (count < 1 || count > DICE_LIMITS.dice)
    throw new Refusal(DiceCount({ max: DICE_LIMITS.dice }));
  if (sides < 1 || sides > DICE_LIMITS.sides) {
    throw new Refusal(SideCount({ max: DICE_LIMITS.sides }));
  }
  if (explodes && sides === 1) throw new Refusal(EndlessExplosion());
  const selection = readSelection(parts.select ?? '', parts.selected ?? '', count);
  const multiplier = bounded(parts.multiplier ?? '1');
  return { kind: 'dice', sign, count, sides, explodes, selection, multiplier };
}

function spell(term: Term): string {
  const sign = term.sign < 0 ? '-' : '+';
  if (term.kind === 'constant') return `${sign}${term.value}`;
  const { count, sides, explodes, selection, multiplier } = term;
  return [
    `${sign}${count}d${sides}`,
    explodes ? '!' : '',
    selection ? `${selection.action.charAt(0)}${selection.end.charAt(0)}${selection.count}` : '',
    multiplier === 1 ? '' : `*${multiplier}`,
  ].join('');
}

/** Reads dice notation. Throws a `Refusal` that a player can act on. */
export function parseDice(notation: string): Dice {
  if (notation.length > DICE_LIMITS.characters) {
    throw new Refusal(TooLong({ max: DICE_LIMITS.characters }));
  }
  const plain = notation.normalize('NFKC').toLowerCase().replaceAll('−', '-');
  // Taking the space out of "2d6 1" would roll 2d61.
  if (/\d\s+\d/.test(plain)) throw new Refusal(Unreadable({ notation }));

  const terms = plain
    .replace(/\s/g, '')
    .split(/(?=[+-])/)
    .map((text) => {
      const term = readTerm(text);
      if (!term) throw new Refusal(Unreadable({ notation }));
      return term;
    });
  const count = terms.reduce((sum, term) => sum + (term.kind === 'dice' ? term.count : 0), 0);
  if (count < 1 || count > DICE_LIMITS.dice)
    throw new Refusal(DiceCount({ max: DICE_LIMITS.dice }));
  return { notation: terms.map(spell).join('').replace(/^\+/, ''), terms };
}
