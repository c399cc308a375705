import type { z } from 'zod';
import { compiled } from './compiled.ts';
import { NotJsonError, formatPath, frozenCopy, type Json } from './json.ts';

/** A schema's complaints on one line, the first few only. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${formatPath(path)}: ${message}` : message))
    .join('; ');
}

/** What `schema` makes of `value`, as frozen JSON. A mismatch is a bug in whoever made the value. */
export function conform(schema: z.ZodType, value: unknown, role: string, name: string): Json {
  const result = compiled(schema).safeParse(value);
  if (!result.success) {
    throw new Error(
      `The ${role} of ${name} does not fit its schema. ${describeIssues(result.error)}`,
    );
  }
  return storable(result.data ?? null, role, name);
}

/** A frozen copy of `value`, or an error that names the part that would not survive as JSON. */
export function storable(value: unknown, role: string, name: string): Json {
  try {
    return frozenCopy(value);
  } catch (error) {
    if (!(error instanceof NotJsonError)) throw error;
    throw new Error(`The ${role} of ${name} is not plain data: ${error.describe()}.`, {
      cause: error,
    });
  }
}
