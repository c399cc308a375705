import { Refusal } from '@applejack/core';
import { splitLabel } from './label.ts';
import {
  Ambiguous,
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
  /** Fate dice have three sides, which count -1, 0 and 1. */
  readonly isFate?: true;
  /** A die that shows its highest face adds another die to the group. */
  readonly explodes: boolean;
  /** The face that explodes, if it is not the highest. */
  readonly explodesOn?: number;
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
  /** What the roll is for: `stealth` in `1d20+5 stealth`. */
  readonly label?: string;
}

const GROUP =
  /^(?<count>\d*)d(?<sides>\d+|%|f)(?<explodes>!(?<face>\d*)|x(?!\d))?(?:(?<select>k[hl]?|d[hl]|d(?=\d))(?<selected>\d*))?(?:(?<times>[*x×])(?<multiplier>\d+))?$/;
const NAMED_SIDES: Readonly<Record<string, number>> = { '%': 100, f: 3 };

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
  return { action, end: select === 'd' || select.endsWith('l') ? 'lowest' : 'highest', count };
}

function readGroup(sign: 1 | -1, body: string): DiceGroup | undefined {
  const parts = GROUP.exec(body)?.groups;
  if (!parts) return undefined;
  const count = parts.count ? Number(parts.count) : 1;
  const sides = NAMED_SIDES[parts.sides ?? ''] ?? Number(parts.sides);
  const explodes = parts.explodes !== undefined;
  const face = parts.face ? Number(parts.face) : sides;
  const isFate = parts.sides === 'f';
  if (count < 1 || count > DICE_LIMITS.dice)
    throw new Refusal(DiceCount({ max: DICE_LIMITS.dice }));
  if (sides < 1 || sides > DICE_LIMITS.sides) {
    throw new Refusal(SideCount({ max: DICE_LIMITS.sides }));
  }
  if (explodes && (isFate || face < 1 || face > sides)) return undefined;
  if (explodes && sides === 1) throw new Refusal(EndlessExplosion());
  const selection = readSelection(parts.select ?? '', parts.selected ?? '', count);
  const multiplier = bounded(parts.multiplier ?? '1');
  const group: DiceGroup = {
    ...{ kind: 'dice', sign, count, sides, explodes, selection, multiplier },
    ...(isFate && { isFate }),
    ...(face !== sides && { explodesOn: face }),
  };
  // In Foundry, x and a number explodes on that face. It can only multiply if there is no such face.
  const isFace = multiplier >= 1 && multiplier <= sides && sides > 1 && !isFate;
  if (parts.times === 'x' && !explodes && isFace) {
    const exploding = { ...group, explodes: true, explodesOn: multiplier, multiplier: 1 };
    throw new Refusal(Ambiguous({ multiply: spellGroup(group), explode: spellGroup(exploding) }));
  }
  return group;
}

function readTerm(text: string): Term | undefined {
  const [, signs = '', body = ''] = /^([+-]{0,2})(.*)$/.exec(text) ?? [];
  const sign = signs.replaceAll('+', '') === '-' ? -1 : 1;
  if (/^\d+$/.test(body)) return { kind: 'constant', sign, value: bounded(body) };
  return readGroup(sign, body);
}

function spellGroup(group: DiceGroup): string {
  const { count, sides, isFate, explodes, explodesOn = sides, selection, multiplier } = group;
  return [
    `${count}d${isFate ? 'F' : sides}`,
    explodes ? `!${explodesOn === sides ? '' : explodesOn}` : '',
    selection ? `${selection.action.charAt(0)}${selection.end.charAt(0)}${selection.count}` : '',
    multiplier === 1 ? '' : `*${multiplier}`,
  ].join('');
}

const spell = (term: Term): string =>
  `${term.sign < 0 ? '-' : '+'}${term.kind === 'constant' ? term.value : spellGroup(term)}`;

/** Reads dice notation. Throws a `Refusal` that a player can act on. */
export function parseDice(notation: string): Dice {
  if (notation.length > DICE_LIMITS.characters) {
    throw new Refusal(TooLong({ max: DICE_LIMITS.characters }));
  }
  const { dice, label } = splitLabel(notation);
  const plain = dice.normalize('NFKC').toLowerCase().replaceAll('−', '-');
  // Taking the space out of "2d6 1" would roll 2d61, and out of "8d6 d4" would drop four dice.
  if (/\d\s+\d|d\s*\d+\s+d\s*\d/.test(plain)) throw new Refusal(Unreadable({ notation }));

  const terms = plain
    .replace(/\s/g, '')
    .split(/(?<![+-])(?=[+-])/)
    .map((text) => {
      const term = readTerm(text);
      if (!term) throw new Refusal(Unreadable({ notation }));
      return term;
    });
  const count = terms.reduce((sum, term) => sum + (term.kind === 'dice' ? term.count : 0), 0);
  if (count < 1 || count > DICE_LIMITS.dice)
    throw new Refusal(DiceCount({ max: DICE_LIMITS.dice }));
  return { notation: terms.map(spell).join('').replace(/^\+/, ''), terms, ...(label && { label }) };
}
