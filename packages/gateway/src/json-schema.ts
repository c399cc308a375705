import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** An answer's schema admits other fields, since a later release may add some. A strict input's admits none. */
export function jsonSchemaOf(
  schema: z.ZodType,
  io: 'input' | 'strict input' | 'output',
): JsonSchema {
  return z.toJSONSchema(schema, {
    io: io === 'output' ? io : 'input',
    unrepresentable: 'any',
    override: ({ jsonSchema }) => {
      if (io === 'output' && jsonSchema.additionalProperties === false)
        delete jsonSchema.additionalProperties;
      if (io === 'strict input' && jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    },
  });
}
