import type { JournalEntry, StoredRow } from '@applejack/core/host';
import { sql as raw } from 'kysely';
import { decodeRows } from './encoding.ts';
import type { Sql } from './format.ts';
import { slices } from './slices.ts';

/** The latest value of each changed row, by table and id. Null is a deletion. */
export type ChangedRows = Map<string, Map<string, StoredRow | null>>;

type RowTable = 'checkpoint' | 'base';

const ROWS_A_READ = 20_000;

export function fold(changed: ChangedRows, entries: readonly JournalEntry[]): void {
  for (const { changes } of entries) {
    for (const [table, id, row] of changes) {
      const rows = changed.get(table);
      if (rows) rows.set(id, row);
      else changed.set(table, new Map([[id, row]]));
    }
  }
}

/** Writes in slices that groups may pass between. Writing the same rows again does no harm. */
export async function writeRows(sql: Sql, into: RowTable, changed: ChangedRows): Promise<void> {
  for (const [table, rows] of changed) {
    // In order of id, so that each slice touches few pages.
    for (const ids of slices([...rows.keys()].sort())) {
      const kept = ids.filter((id) => rows.get(id));
      const deleted = ids.filter((id) => !rows.get(id));
      if (kept.length) {
        await sql
          .insertInto(into)
          .values(kept.map((id) => ({ table_name: table, id, data: JSON.stringify(rows.get(id)) })))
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

/** Every row. The database joins each page into one text, which is parsed at once. */
export async function* readRows(
  sql: Sql,
  from: RowTable,
): AsyncGenerator<[table: string, rows: StoredRow[]]> {
  for (let after = { table_name: '', last_id: '' }; ;) {
    const page = sql
      .selectFrom(from)
      .selectAll()
      .where((row) =>
        row(row.refTuple('table_name', 'id'), '>', row.tuple(after.table_name, after.last_id)),
      )
      .orderBy('table_name')
      .orderBy('id')
      .limit(ROWS_A_READ);
    const parts = await sql
      .selectFrom(page.as('page'))
      .select(({ fn }) => [
        'table_name',
        fn.max('id').as('last_id'),
        raw<string>`string_agg(data, ',')`.as('joined'),
      ])
      .groupBy('table_name')
      .orderBy('table_name')
      .execute();
    if (!parts.length) return;
    for (const part of parts) {
      after = part;
      yield [part.table_name, decodeRows(part.joined, part.table_name)];
    }
  }
}
