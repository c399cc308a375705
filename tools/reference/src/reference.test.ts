import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { DOCS, generate } from './reference.ts';
import { typeOfSchema } from './shapes.ts';

let pages, undocumented;
beforeAll(async () => ({ pages, undocumented } = await generate()), 180_000);

test('the reference is what the code gives. If not, run npm run reference', () => {
  const written = readdirSync(join(DOCS, 'reference')).map((name) => `reference/${name}`);
  expect(['reference.md', ...written].sort()).toEqual([...pages.keys()].sort());
  for (const [path, text] of pages) expect(readFileSync(join(DOCS, path), 'utf8'), path).toBe(text);
});

test('every exported value has a doc comment or a description', () => {
  expect(undocumented).toEqual([]);
});

test.each([
  [
    'a method with its comment',
    'economy',
    /\*\/\n {2}charge\(characterId: string, amount: number, reason: string\): void;/,
  ],
  [
    "a registry's entry",
    'economy',
    /RegistryDefinition<ReasonLabel>;[^]*\ninterface ReasonLabel {/,
  ],
  [
    "a command's fields",
    'economy',
    /`economy.pay`.*\n {2}- Input: `{ to: string, amount: integer }`/,
  ],
  ['a function', 'economy', /\nfunction cashAccount\(characterId: string\): string;\n/],
  ['a type that a schema gives', 'economy', /\ntype Audit = {\n {2}readonly sum: number;/],
  ['overloads', 'core', /\nfunction defineMessage\(key.*\nfunction defineMessage</],
  ["a class's methods", 'testing', /\n {2}advance\(durationMs: number\): Promise<void>;/],
  ['a type that is only named', 'testing', /not exported\n[^]*\ninterface LogRecord {/],
])('it gives %s', (_what, id, pattern) => {
  expect(pages.get(`reference/${id}.md`)).toMatch(pattern);
});

test('it has no private or internal member', () => {
  for (const text of pages.values()) expect(text).not.toMatch(/@internal|^ +(readonly )?#\w/m);
});

const Point = z.object({ x: z.number() });
test.each([
  [
    z.object({ a: z.int().default(1), b: z.string().nullable() }),
    '{ a?: integer, b: string | null }',
  ],
  [z.array(z.enum(['a', 'b'])), "('a' | 'b')[]"],
  [z.array(z.object({ a: z.boolean() }).nullable()), '({ a: boolean } | null)[]'],
  [z.record(z.string(), z.array(Point)), '{ [key: string]: Point[] }'],
  [z.tuple([z.string(), z.int()]), '[string, integer]'],
  [z.string().regex(/a/).regex(/b/), 'string'],
  [Point, '{ x: number }'],
  [z.object({}), ''],
])('a schema is written as a type: %#', (schema, text) => {
  expect(typeOfSchema(schema, 'input', new Map([[Point, 'Point']]))).toBe(text);
});
