import { z } from 'zod';

export type Shape = z.core.JSONSchema.JSONSchema;

/** The first branch of a union that is not null. */
export function plain(shape: unknown): Shape {
  const { anyOf, ...rest }: Shape = typeof shape === 'object' && shape !== null ? { ...shape } : {};
  const branches = anyOf?.filter(({ type }) => type !== 'null');
  return branches?.length === 1 ? { ...rest, ...plain(branches[0]) } : { ...rest, anyOf };
}

/** A JSON Schema in TypeScript's notation, such as `{ to: string, count?: integer }`. */
export function typeOf(given: unknown, isNested = false): string {
  const shape: Shape = typeof given === 'object' && given !== null ? { ...given } : {};
  const { type, title, properties = {}, required = [], additionalProperties, prefixItems } = shape;
  const nested = (part: unknown): string => typeOf(part, true);
  if (isNested && title) return title;
  const choices = shape.const === undefined ? shape.enum : [shape.const];
  if (choices)
    return choices
      .map((each) => (typeof each === 'string' ? `'${each}'` : String(each)))
      .join(' | ');
  const branches = shape.anyOf ?? shape.oneOf;
  if (branches) return [...new Set(branches.map(nested))].join(' | ');
  if (shape.allOf && !type) return shape.allOf.map(nested).join(' & ');
  // A tuple. Draft 7, which settings and content are in, lists its items under `items`.
  const fixed = Array.isArray(shape.items) ? shape.items : prefixItems;
  const rest = Array.isArray(shape.items) ? shape.additionalItems : shape.items;
  if (fixed && !rest) return `[${fixed.map(nested).join(', ')}]`;
  if (type === 'array') {
    const item = [...new Set([...(fixed ?? []), rest].map(nested))].join(' | ');
    return /^(\w+|\{(?!.*\} \| ).*\})$/.test(item) ? `${item}[]` : `(${item})[]`;
  }
  if (type !== 'object') return [type ?? 'unknown'].flat().join(' | ');
  const fields = Object.entries(properties).map(
    ([name, part]) => `${name}${required.includes(name) ? '' : '?'}: ${nested(part)}`,
  );
  if (additionalProperties) fields.push(`[key: string]: ${nested(additionalProperties)}`);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

/** A schema's type, or nothing if it carries no data. A part that is among `names` is given by its name. */
export function typeOfSchema(
  schema: unknown,
  io: 'input' | 'output',
  names: ReadonlyMap<unknown, string>,
): string {
  if (!(schema instanceof z.ZodType) || schema instanceof z.ZodVoid) return '';
  const shape = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override: ({ zodSchema, jsonSchema }) => {
      if (jsonSchema.properties ?? jsonSchema.anyOf ?? jsonSchema.oneOf)
        jsonSchema.title ??= names.get(zodSchema);
    },
  });
  return typeOf(shape).replace(/^\{\}$/, '');
}

/** Each setting under `path`, with its default. */
export function settingsIn(section: unknown, path: string): string[][] {
  const shape = plain(section);
  if (shape.properties)
    return Object.entries(shape.properties).flatMap(([name, part]) =>
      settingsIn(part, `${path}.${name}`),
    );
  const fallback = JSON.stringify(shape.default ?? null);
  return [
    [
      `\`${path}\``,
      `\`${typeOf(shape)}\``,
      fallback === 'null' || fallback.length > 60 ? '' : `\`${fallback}\``,
    ],
  ];
}
