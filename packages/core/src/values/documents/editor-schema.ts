import { z } from 'zod';
import type { Shape } from './shape.ts';

/** The JSON Schema of a file with these sections, for an owner's editor. It flags unknown keys, as loading does, but for those of `offIds`. */
export function editorSchema(
  sections: Readonly<Record<string, z.ZodType>>,
  offIds: readonly string[] = [],
): Shape {
  const schema = z.toJSONSchema(sectionsOf({ $schema: z.string(), ...sections }), {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    },
  });
  if (offIds.length) schema.patternProperties = { [`^(${offIds.join('|')})(\\.|$)`]: {} };
  return schema;
}

/** An object in which each section may be left out or left empty. */
export function sectionsOf(sections: Readonly<Record<string, z.ZodType>>): z.ZodType {
  return z.object(
    Object.fromEntries(Object.entries(sections).map(([name, schema]) => [name, schema.nullish()])),
  );
}
