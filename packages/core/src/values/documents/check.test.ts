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

test('yes, no, on and off are booleans where one belongs, and text where text does', () => {
  const schema = z.object({
    flags: z.array(z.boolean()),
    name: z.string(),
    either: z.union([z.boolean(), z.string()]),
    limit: z.union([z.boolean(), z.int()]),
  });
  const value = { flags: ['yes', 'No', 'ON', 'off'], name: 'no', either: 'no', limit: 'off' };
  const document = { file: 'a.yaml', value };
  expect(checkAgainst(schema, document, [], value).value).toEqual({
    flags: [true, false, true, false],
    name: 'no',
    either: 'no',
    limit: false,
  });
  expect(checkAgainst(z.boolean(), document, [], 'maybe').problems).toHaveLength(1);
});
