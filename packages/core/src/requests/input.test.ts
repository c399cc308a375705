import { expect, test } from 'vitest';
import { z } from 'zod';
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
