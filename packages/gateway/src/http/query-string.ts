import type { z } from 'zod';
import { jsonSchemaOf } from '../json-schema.ts';

/** A query string's values are all text. One for a field that takes no text is read as JSON. */
export function inputFromQuery(query: Record<string, unknown>, schema: z.ZodType): unknown {
  const { properties = {} } = jsonSchemaOf(schema, 'input');
  const entries = Object.entries(query).map(([key, text]) => {
    const field = properties[key];
    const takesText =
      typeof field !== 'object' || (field.anyOf ?? [field]).some(({ type }) => type === 'string');
    try {
      const value: unknown = takesText || typeof text !== 'string' ? text : JSON.parse(text);
      return [key, value] as const;
    } catch {
      return [key, text] as const;
    }
  });
  return Object.fromEntries(entries);
}
