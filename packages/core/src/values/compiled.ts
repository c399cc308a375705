import { z } from 'zod';
import { uncheckedCast } from './unchecked-cast.ts';

/** Compiling takes about as long as this many parses, and most schemas are seldom used. */
const USES_BEFORE_COMPILING = 50;

const known = new WeakMap<z.ZodType, { uses: number; schema: z.ZodType }>();

/** A schema that gives the same results, and that zod has compiled if it is in constant use. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const entry = known.get(schema);
  if (!entry) known.set(schema, { uses: 1, schema });
  else if (entry.uses < USES_BEFORE_COMPILING && ++entry.uses === USES_BEFORE_COMPILING)
    entry.schema = z.compile(schema);
  return entry ? uncheckedCast(entry.schema) : schema;
}
