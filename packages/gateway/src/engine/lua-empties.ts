import type { z } from 'zod';
import { jsonSchemaOf, type JsonSchema } from '../json-schema.ts';

const shapes = new WeakMap<z.ZodType, JsonSchema>();

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The JSON type of a value that may be Lua's empty table. */
function emptyTypeOf(value: unknown): string | undefined {
  if (value === null) return 'null';
  if (typeof value !== 'object' || Object.keys(value).length) return undefined;
  return Array.isArray(value) ? 'array' : 'object';
}

function branchesOf(shape: unknown): JsonSchema[] {
  if (!isRecord(shape)) return [];
  const schema: JsonSchema = shape;
  return (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
}

function fit(value: unknown, branches: readonly JsonSchema[]): unknown {
  const takes = (wanted: string): boolean => branches.some(({ type }) => type === wanted);
  if (!takes('object') && !takes('array')) return value;
  const emptyType = emptyTypeOf(value);
  if (emptyType) return takes(emptyType) ? value : takes('object') ? {} : [];
  if (Array.isArray(value)) {
    const items = branches.flatMap((branch) => branchesOf(branch.items));
    return value.map((item) => fit(item, items));
  }
  if (!isRecord(value)) return value;
  const fieldOf = (key: string): JsonSchema[] =>
    branches.flatMap(({ properties = {}, additionalProperties }) =>
      branchesOf(Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
    );
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, fit(part, fieldOf(key))]),
  );
}

/** Lua has one empty table, which its libraries write as `null`, `[]` or `{}`. This makes each what the schema wants there. */
export function withLuaEmpties(value: unknown, schema: z.ZodType): unknown {
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = jsonSchemaOf(schema, 'input')));
  return fit(value, branchesOf(shape));
}
