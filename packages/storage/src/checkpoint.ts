import { setImmediate } from 'node:timers/promises';
import type { JournalEntry, StoredRow } from '@applejack/core/host';
import { sql as raw } from 'kysely';
import { decodeRows } from './encoding.ts';
import type { Sql } from './format.ts';
import { readPages } from './pages.ts';
import { slices } from './slices.ts';

/** The latest value of each changed row, by table and id. Null is a deletion. */
export type ChangedRows = Map<string, Map<string, StoredRow | null>>;

type RowTable = 'checkpoint' | 'base';

const ROWS_A_READ = 20_000;
/** Rows of up to this many bytes are joined, so a joined text has 40 MB at most. */
const SMALL_ROW = 2_000;

export function fold(changed: ChangedRows, entries: readonly JournalEntry[]): void {
  for (const { changes } of entries) {
    for (const [table, id, row] of changes) {
      const rows = changed.get(table);
      if (rows) rows.set(id, row);
      else changed.set(table, new Map([[id, row]]));
    }
  }
}

/** In order of id, so that each slice touches few pages. */
function* encode(
  rows: ReadonlyMap<string, StoredRow | null>,
): Generator<{ id: string; data: string | undefined }> {
  for (const id of [...rows.keys()].sort()) {
    const row = rows.get(id);
    yield { id, data: row ? JSON.stringify(row) : undefined };
  }
}

/** Writes in slices that groups may pass between. Writing the same rows again does no harm. */
export async function writeRows(sql: Sql, into: RowTable, changed: ChangedRows): Promise<void> {
  for (const [table, rows] of changed) {
    for (const slice of slices(encode(rows), ({ data }) => data?.length ?? 0)) {
      const kept = slice.flatMap(({ id, data }) => (data ? { table_name: table, id, data } : []));
      const deleted = slice.filter(({ data }) => !data).map(({ id }) => id);
      if (kept.length) {
        await sql
          .insertInto(into)
          .values(kept)
          .onConflict((conflict) =>
            conflict
              .columns(['table_name', 'id'])
              .doUpdateSet((row) => ({ data: row.ref('excluded.data') })),
          )
          .execute();
      }
      if (deleted.length) {
        await sql
          .deleteFrom(into)
          .where('table_name', '=', table)
          .where('id', 'in', deleted)
          .execute();
      }
    }
  }
}

interface Mark {
  readonly table_name: string;
  readonly last_id: string;
}

/** One table's share of a page. */
interface Part extends Mark {
  readonly joined: string | null;
  readonly large_count: number;
}

/** The database joins the page's small rows into one text for each table, which is parsed at once. */
function readPage(sql: Sql, from: RowTable, after: Mark): Promise<Part[]> {
  const page = sql
    .selectFrom(from)
    .select([
      'table_name',
      'id',
      raw<string | null>`case when octet_length(data) <= ${raw.lit(SMALL_ROW)} then data end`.as(
        'small',
      ),
    ])
    .where((row) =>
      row(row.refTuple('table_name', 'id'), '>', row.tuple(after.table_name, after.last_id)),
    )
    .orderBy('table_name')
    .orderBy('id')
    .limit(ROWS_A_READ);
  return sql
    .selectFrom(page.as('page'))
    .select(({ fn }) => [
      'table_name',
      fn.max('id').as('last_id'),
      raw<string | null>`string_agg(small, ',')`.as('joined'),
      raw<number>`count(*) - count(small)`.as('large_count'),
    ])
    .groupBy('table_name')
    .orderBy('table_name')
    .execute();
}

/** Every row. The database reads each page while the one before is parsed. */
export async function* readRows(
  sql: Sql,
  from: RowTable,
): AsyncGenerator<[table: string, rows: StoredRow[]]> {
  let after: Mark = { table_name: '', last_id: '' };
  for (let reading = readPage(sql, from, after); ;) {
    const parts = await reading;
    const last = parts.at(-1);
    if (!last) return;
    reading = readPage(sql, from, last);
    // If the reader stops early, nobody waits for this page.
    reading.catch(() => undefined);
    // The query is sent a few promises after it is made, and parsing would hold it back.
    await setImmediate();
    for (const part of parts) {
      const table = part.table_name;
      if (part.joined !== null) yield [table, decodeRows(part.joined, table)];
      if (part.large_count) {
        for await (const rows of readPages(sql, from, {
          after: [after.table_name, after.last_id],
          until: [table, part.last_id],
          where: raw`octet_length(data) > ${raw.lit(SMALL_ROW)}`,
        }))
          yield [table, decodeRows(rows.map(({ data }) => data).join(','), table)];
      }
      after = part;
    }
  }
}
