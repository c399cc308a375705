import type { z } from 'zod';
import { compiled } from '../../values/compiled.ts';
import { describeIssues, storable } from '../../values/conform.ts';
import { isRecord } from '../../values/json.ts';
import type { StoredRow } from '../../values/ports.ts';

/** Ids are text columns in SQL, which hold neither NUL nor half of a surrogate pair. */
const UNSTORABLE_ID = /[\0\p{Surrogate}]/u;
const MAX_ID_LENGTH = 512;

function hasId(row: unknown): row is StoredRow {
  if (!isRecord(row) || typeof row.id !== 'string') return false;
  return row.id.length > 0 && row.id.length <= MAX_ID_LENGTH && !UNSTORABLE_ID.test(row.id);
}

/** A frozen copy of `value` that fits the schema and will come back from disk the same. */
export function toStoredRow(table: string, schema: z.ZodType, value: unknown): StoredRow {
  const row = storable(value, 'row', table);
  const { error } = compiled(schema).safeParse(row);
  if (error)
    throw new Error(`The row of ${table} does not fit its schema. ${describeIssues(error)}`);
  if (hasId(row)) return row;
  throw new Error(
    `A row of ${table} needs an id of 1 to ${MAX_ID_LENGTH} characters of valid text.`,
  );
}
