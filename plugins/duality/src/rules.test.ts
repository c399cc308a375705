import { expect, test } from 'vitest';
import { DualityInput } from './contract.ts';
import { rollDuality } from './rules.ts';

const FACES = Array.from({ length: 12 }, (_, index) => index + 1);
const PAIRS = FACES.flatMap((hope) => FACES.map((fear) => [hope, fear]));

function roll(input, ...faces: number[]) {
  const sides = [];
  const int = (_: number, max: number) => faces[sides.push(max) - 1];
  const result = rollDuality(DualityInput.parse(input), { int });
  expect(sides).toEqual([12, 12, 6].slice(0, faces.length));
  return result;
}

/** Hope runs down and Fear across. C is critical; H and F succeed, and h and f fail, with that die. */
const AGAINST_13 = [
  'CffffffffffF',
  'hCffffffffFF',
  'hhCffffffFFF',
  'hhhCffffFFFF',
  'hhhhCffFFFFF',
  'hhhhhCFFFFFF',
  'hhhhhHCFFFFF',
  'hhhhHHHCFFFF',
  'hhhHHHHHCFFF',
  'hhHHHHHHHCFF',
  'hHHHHHHHHHCF',
  'HHHHHHHHHHHC',
];
const GIVES_HOPE = { participant: { hope: 1 } };
const GIVES_FEAR = { campaign: { fear: 1 } };
const MEANINGS = {
  C: ['critical-success', true, { participant: { hope: 1, stress: -1 } }],
  H: ['success-with-hope', true, GIVES_HOPE],
  F: ['success-with-fear', true, GIVES_FEAR],
  h: ['failure-with-hope', false, GIVES_HOPE],
  f: ['failure-with-fear', false, GIVES_FEAR],
};

test('each of the 144 pairs has its outcome, and a reaction has the same success and moves nothing', () => {
  expect(PAIRS).toHaveLength(144);
  for (const [hope, fear] of PAIRS) {
    const meaning = MEANINGS[AGAINST_13[hope - 1][fear - 1]];
    const { outcome, isSuccess, changes } = roll({ difficulty: 13 }, hope, fear);
    expect([outcome, isSuccess, changes], `${hope} and ${fear}`).toEqual(meaning);

    const reaction = roll({ difficulty: 13, isReaction: true }, hope, fear);
    expect([reaction.outcome, reaction.isSuccess, reaction.changes]).toEqual([
      meaning[0].replace(/-with-.*/, ''),
      meaning[1],
      {},
    ]);
  }
});

test('a modifier and the d6 move the total, and never which die is higher', () => {
  for (const [hope, fear] of PAIRS) {
    const { changes } = roll({ difficulty: 13 }, hope, fear);
    for (const d6 of [1, 6]) {
      for (const [edge, total] of [
        ['advantage', hope + fear - 2 + d6],
        ['disadvantage', hope + fear - 2 - d6],
      ]) {
        const result = roll({ difficulty: 13, modifier: -2, edge }, hope, fear, d6);
        expect([result.total, result.isSuccess, result.changes]).toEqual([
          total,
          total >= 13 || hope === fear,
          changes,
        ]);
      }
    }
  }
});

test('only the twelve doubles succeed against the impossible', () => {
  const successes = PAIRS.filter((pair) => roll({ difficulty: 100 }, ...pair).isSuccess);
  expect(successes).toEqual(FACES.map((face) => [face, face]));
});
