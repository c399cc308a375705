import type { StoredRow } from '@applejack/core/host';
import { statedBounds } from './bounds.ts';
import type { Server } from './server.ts';

/** Finds tables that have no stated bound, are over it, or keep rows for an owner that has gone. */
export function* brokenBounds(
  server: Server,
  snapshot: Readonly<Record<string, readonly StoredRow[]>>,
): Iterable<string> {
  const rowsOf = (table: string): readonly StoredRow[] => snapshot[table] ?? [];
  const bounds = statedBounds(server, (table) => rowsOf(table).length);

  // `core.tables` lists every table that was opened, so an empty one needs its bound too.
  for (const { id: table } of rowsOf('core.tables')) {
    const bound = bounds[table];
    if (!bound) {
      yield `The table ${table} has no stated bound. Give it one, and state it in tools/simulation/src/bounds.ts`;
    } else if ('per' in bound) {
      const counts = new Map<unknown, number>(rowsOf(bound.per).map(({ id }) => [id, 0]));
      for (const row of rowsOf(table)) {
        const owner = bound.ownerOf(row);
        const count = counts.get(owner);
        if (count === undefined) yield `The row ${row.id} of ${table} has no owner in ${bound.per}`;
        else counts.set(owner, count + 1);
        if (count === bound.max)
          yield `${table} is over its bound of ${bound.max} for ${String(owner)}`;
      }
    } else if (rowsOf(table).length > bound.max) yield `${table} is over its bound of ${bound.max}`;
  }
}
