import { Refusal } from '@applejack/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  DICE_LIMITS,
  check,
  describeRoll,
  parseDice,
  rollD20Check,
  rollDice,
  seededRandom,
} from './index.ts';

function falling(...faces: number[]) {
  return { int: () => faces.shift() ?? expect.fail('More dice were rolled than expected.') };
}

function refusalOf(notation: string) {
  try {
    return rollDice(notation, falling());
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

describe('dice', () => {
  it.each([
    ['2d6+1', [3, 4], 8, '[3, 4] + 1'],
    ['d20', [17], 17, '[17]'],
    ['4d6kh3', [2, 5, 2, 6], 13, '[2, 5, (2), 6]'],
    ['4d6dl1', [2, 5, 1, 6], 13, '[2, 5, (1), 6]'],
    ['2d20kl', [15, 4], 4, '[(15), 4]'],
    ['4d6d1', [2, 5, 1, 6], 13, '[2, 5, (1), 6]'],
    ['4dF', [1, 2, 3, 3], 1, '[-1, 0, 1, 1]'],
    ['1dF*0', [1], 0, '[-1] × 0'],
    ['1d20+-1', [7], 6, '[7] - 1'],
    ['1d20 - -1', [7], 8, '[7] + 1'],
    ['2d6x', [6, 1, 2], 9, '[6!, 1, 2]'],
    ['2d6!1', [6, 1, 2], 9, '[6, 1!, 2]'],
    ['3d6dh', [1, 6, 3], 4, '[1, (6), 3]'],
    ['2d6!', [6, 6, 1, 2], 15, '[6!, 6!, 1, 2]'],
    ['2d6!k2', [6, 1, 3], 9, '[6!, (1), 3]'],
    ['-d4+10-2d8', [1, 2, 3], 4, '- [1] + 10 - [2, 3]'],
    ['3d6x10+5', [1, 2, 3], 65, '[1, 2, 3] × 10 + 5'],
  ])('%s falling %j is %i', (notation, faces, total, working) => {
    const roll = rollDice(notation, falling(...faces));
    expect([roll.total, describeRoll(roll)]).toEqual([total, working]);
  });

  it.each([
    ['D%', '1d100'],
    [' 2 D 6\t+ 1 ', '2d6+1'],
    ['4D6 KH 3', '4d6kh3'],
    ['２ｄ６−１', '2d6-1'],
    ['+02d06k', '2d6kh1'],
  ])('reads "%s" as %s', (written, standard) => {
    expect(parseDice(written).notation).toBe(standard);
  });

  it.each([
    ...['', 'd', 'six', '2d6+', '2d6 1', '1 2d6', 'd6+-+1', '1.5d6', '(d6)', 'd6!!', '1e2d6'].map(
      (notation) => [notation, 'unreadable'],
    ),
    ['7', 'dice-count'],
    ['0d6+d6', 'dice-count'],
    ['101d6', 'dice-count'],
    ['60d6+41d4', 'dice-count'],
    [`${'9'.repeat(150)}d6`, 'dice-count'],
    ['d0', 'side-count'],
    ['d1000001', 'side-count'],
    ['d6+1000001', 'number-too-large'],
    ['d6*1000001', 'number-too-large'],
    ['2d6kh3', 'keep-count'],
    ['2d6kh0', 'keep-count'],
    ['2d6dl2', 'keep-count'],
    ['d1!', 'endless-explosion'],
    [`d6${'+1'.repeat(100)}`, 'too-long'],
  ])('refuses "%s" as %s, before any die is rolled', (notation, code) => {
    expect(refusalOf(notation)).toBe(`mechanics.${code}`);
  });

  it('stops exploding at the limit, and the largest total is still exact', () => {
    const roll = rollDice('50d1000000!*1000000+50d1000000!*1000000', { int: (_, max) => max });
    const draws = DICE_LIMITS.dice + DICE_LIMITS.explosions;
    expect(roll.terms.flatMap(({ dice }) => dice)).toHaveLength(draws);
    expect(roll.total).toBe(draws * 1e12);
  });

  it('gives the same rolls for the same seed, and every face about as often across seeds', () => {
    expect(rollDice('20d20!', seededRandom(7))).toEqual(rollDice('20d20!', seededRandom(7)));
    const firsts = Array.from({ length: 6000 }, (_, seed) => rollDice('d6', seededRandom(seed)));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const count = firsts.filter(({ total }) => total === face).length;
      expect(Math.abs(count - 1000)).toBeLessThan(120);
    }
  });

  it('either refuses any text, or rolls it as it would its standard spelling', () => {
    const piece = fc.constantFrom(...'d d d6 2d8 1 2 0 % ! k kh dl + + - * D'.split(' '), ' ');
    const text = fc.oneof(fc.string({ unit: piece, maxLength: 6 }), fc.string({ unit: 'binary' }));
    let rolled = 0;
    fc.assert(
      fc.property(text, fc.integer(), (notation, seed) => {
        try {
          const roll = rollDice(notation, seededRandom(seed));
          expect(JSON.parse(JSON.stringify(roll))).toEqual(
            rollDice(roll.notation, seededRandom(seed)),
          );
          rolled += 1;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(rolled).toBeGreaterThan(50);
  });
});

describe('a check', () => {
  it('succeeds when it meets or beats the difficulty', () => {
    expect([9, 10, 11].map((total) => check(total, 10))).toMatchObject([
      { isSuccess: false, margin: -1 },
      { isSuccess: true, margin: 0 },
      { isSuccess: true, margin: 1 },
    ]);
    expect(() => check(Number.NaN, 10)).toThrow(RangeError);
  });

  it('takes the better d20 with advantage, and the worse with disadvantage', () => {
    const totals = (['none', 'advantage', 'disadvantage'] as const).map(
      (edge) => rollD20Check({ difficulty: 10, modifier: -2, edge }, falling(8, 15)).total,
    );
    expect(totals).toEqual([6, 13, 6]);
    expect(rollD20Check({ difficulty: 10, modifier: 2 }, falling(8)).isSuccess).toBe(true);
  });
});

it.each([
  ['5d10x10', '5d10*10', '5d10!'],
  ['1+4D6kh3 X 2', '4d6kh3*2', '4d6!2kh3'],
])('%s is refused with both spellings, each of which is read', (notation, multiply, explode) => {
  expect(() => parseDice(notation)).toThrow(
    `Write ${multiply} to multiply, or ${explode} to explode`,
  );
  expect([multiply, explode].map((each) => parseDice(each).notation)).toEqual([multiply, explode]);
});

it.each([
  ['1d20+5 stealth', '1d20+5', 'stealth'],
  ['1d20 Dex save', '1d20', 'Dex save'],
  ['4d6 kh 3 kick the door!', '4d6kh3', 'kick the door!'],
  ['d20 скрытность', '1d20', 'скрытность'],
  ['2d6 # +2 if it rains', '2d6', '+2 if it rains'],
])('%s has a label', (typed, notation, label) => {
  expect(parseDice(typed)).toMatchObject({ notation, label });
});

it.each([
  '1d20 stealth +5',
  '1d20 + str',
  '1d8 plus d6',
  '4d6 r1',
  '5d10 cs >7',
  '8d6 d4',
  '2d6!7',
])('%s is refused, since to roll it would drop a part of what was meant', (notation) => {
  expect(() => parseDice(notation)).toThrow('is not dice notation');
});
