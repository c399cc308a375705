import { z } from 'zod';

export type Shape = z.core.JSONSchema.JSONSchema;

/** The first branch of a union that is not null. */
export function plain(shape: unknown): Shape {
  const { anyOf, ...rest }: Shape = typeof shape === 'object' && shape !== null ? { ...shape } : {};
  const branches = anyOf?.filter(({ type }) => type !== 'null');
  return branches?.length === 1 ? { ...rest, ...plain(branches[0]) } : { ...rest, anyOf };
}

/** An object's field names, such as `{ to, count? }`, or nothing if it has none. */
export function fieldsOf(shape: Shape): string {
  const { properties = {}, required = [] } = shape;
  const names = Object.keys(properties).map((name) =>
    required.includes(name) ? name : `${name}?`,
  );
  return names.length ? `\`{ ${names.join(', ')} }\`` : '';
}

export function fieldsOfSchema(schema: unknown, io: 'input' | 'output'): string {
  return schema instanceof z.ZodType
    ? fieldsOf(z.toJSONSchema(schema, { io, unrepresentable: 'any' }))
    : '';
}

/** Each setting under `path`, with its default. */
export function settingsIn(section: unknown, path: string): string[][] {
  const shape = plain(section);
  if (shape.properties)
    return Object.entries(shape.properties).flatMap(([name, part]) =>
      settingsIn(part, `${path}.${name}`),
    );
  const values =
    shape.enum?.join(', ') ??
    (fieldsOf(plain(shape.additionalProperties)) ||
      [shape.type ?? shape.anyOf?.map((branch) => branch.const ?? branch.type)]
        .flat()
        .join(' or '));
  const fallback = JSON.stringify(shape.default ?? null);
  return [
    [`\`${path}\``, values, fallback === 'null' || fallback.length > 60 ? '' : `\`${fallback}\``],
  ];
}
