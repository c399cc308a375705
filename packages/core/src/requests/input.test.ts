import { expect, test } from 'vitest';
import { z } from 'zod';
import { explainInput } from '../values/input-problems.ts';
import { Money } from '../values/money.ts';
import { formatSource, phrase } from '../values/phrases.ts';
import { parseInput, parseReadInput } from './input.ts';

const Seizure = z.object({
  account: z.string(),
  amount: z.int().optional(),
  stacks: z.array(z.object({ id: z.string() })).default([]),
  where: z.union([z.object({ x: z.number() }), z.string()]).nullish(),
});

test.each([
  [{ account: 'a', count: 5 }, 'no field "count"'],
  [{ acount: 'a' }, 'no field "acount". Did you mean "account"?'],
  [{ account: 'a', stacks: [{ id: '1', count: 2 }] }, 'no field "stacks[0].count"'],
  [{ account: 'a', where: { x: 1, z: 2 } }, 'no field "where.z"'],
  [{ account: 'a', toString: 1 }, 'no field "toString"'],
])('a field that a command does not know is refused by name: %j', (input, message) => {
  expect(() => parseInput(Seizure, input)).toThrow(message);
});

test('a field that no branch of a union keeps is refused', () => {
  const Goal = z.union([
    z.object({ place: z.string() }),
    z.object({ x: z.number(), y: z.number() }),
  ]);
  expect(parseInput(Goal, { x: 1, y: 2 })).toEqual({ x: 1, y: 2 });
  expect(() => parseInput(Goal, { x: 1, y: 2, run: true })).toThrow('no field "run"');
});

test('open objects, transforms and reads take what they always did', () => {
  const renamed = z.object({ a: z.int() }).transform(({ a }) => ({ b: a }));
  expect(parseInput(renamed, { a: 1 })).toEqual({ b: 1 });
  expect(parseInput(z.looseObject({}), { a: 1 })).toEqual({ a: 1 });
  expect(parseInput(z.object({ data: z.record(z.string(), z.int()) }), { data: { a: 1 } })).toEqual(
    { data: { a: 1 } },
  );
  expect(parseReadInput(z.object({}), { _: 1 })).toEqual({});
});

test.each([
  [z.int(), 1e30, 'That number has too many digits.'],
  [z.int().max(5000), 1e30, 'It must be at most 5,000.'],
  [z.int(), 1.5, 'It must be a whole number.'],
  [z.number().positive(), 0, 'It must be more than 0.'],
  [z.number().min(0.0001), 0, 'It must be at least 0.0001.'],
  [z.string(), undefined, 'It is missing.'],
  [z.string(), null, 'It must be text.'],
  [z.string().min(1), '', 'It cannot be empty.'],
  [Money.max(5000), 5001, 'It must be at most $5,000.'],
  [z.string().max(2), 'abc', 'It must have at most 2 characters.'],
  [z.array(z.int()).max(1), [1, 2], 'It must have at most 1 entry.'],
  [z.enum(['a', 'b']), 'c', 'Choose from: a, b.'],
  [z.string().regex(/^a$/), 'b', 'That value is not allowed.'],
  [z.union([z.int(), z.boolean()]), 'b', 'That value is not allowed.'],
  [z.string().regex(/^a$/, 'only {a} will do'), 'b', 'only {a} will do'],
])('a wrong value is explained in plain words, after its field: %#', (schema, value, sentence) => {
  for (const parse of [parseInput, parseReadInput]) {
    expect(() =>
      parse(z.object({ size: schema }), value === undefined ? {} : { size: value }),
    ).toThrow(expect.objectContaining({ message: `The input is not valid. size: ${sentence}` }));
  }
});

test("the details are phrases, and so is a schema's own message if a phrase has its text", () => {
  const Odd = z.int().refine((count) => count % 2, phrase('shop.odd', 'It must be odd.').source);
  const details = explainInput(z.object({ a: Odd, b: z.string() }), { a: 2 });
  const byKey = { text: ({ key }) => `<${key}>`, money: String };
  expect(formatSource(details, byKey)).toBe('a: <shop.odd> b: <core.input.missing>');
});
