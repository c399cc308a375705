import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkAgainst } from './check.ts';

const Ware = z.object({ code: z.string(), price: z.number() });
const check = (value: unknown) =>
  checkAgainst(Ware, { file: 'wares.yaml', value, lineOf: () => 1 }, [], value);

test('quotes around a number change nothing, and text that looks like one stays text', () => {
  expect(check({ code: '007', price: '12.5' }).value).toEqual({ code: '007', price: 12.5 });
});

test.each(['1,500', '0x10', '', '12 dollars'])('"%s" is not guessed to be a number', (price) => {
  expect(check({ code: 'a', price }).problems).toEqual([
    expect.objectContaining({ message: expect.stringMatching(/price: .*expected number/) }),
  ]);
});
