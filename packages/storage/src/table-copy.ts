import { BadInput } from '@applejack/core';
import { sql as raw } from 'kysely';
import { isInParts } from './entry-parts.ts';
import { createEntryParts, type Sql, type Tables } from './format.ts';
import { countRows, readPages, type Paged, type Range } from './pages.ts';
import { explaining, type Progress, type Site } from './site.ts';

export interface Copying {
  readonly source: Pick<Site, 'explain'>;
  readonly from: Sql;
  readonly to: Sql;
  readonly progress?: Progress | undefined;
}

interface TableOptions<Row> extends Range {
  readonly into?: Paged;
  /** Gives the rows of a page that are to be copied. */
  readonly choose?: (rows: readonly Row[]) => readonly Row[] | Promise<readonly Row[]>;
}

/** Copies a page at a time, so that memory stays flat. A row that is there already is left as it is. */
export async function copyTable<T extends Paged>(
  { source, from, to, progress }: Copying,
  table: T,
  { into = table, choose, ...range }: TableOptions<Tables[T]> = {},
): Promise<void> {
  const total = await explaining(source, () => countRows(from, table, range));
  const pages = readPages(from, table, range);
  for (let done = 0; ;) {
    const page = await explaining(source, () => pages.next());
    if (page.done) return;
    const chosen = (await choose?.(page.value)) ?? page.value;
    if (chosen[0]) {
      const columns = Object.keys(chosen[0]).map((column) => raw.id(column));
      const values = chosen.map((row) => raw`(${raw.join(Object.values(row))})`);
      await raw`insert into ${raw.table(into)} (${raw.join(columns)}) values ${raw.join(values)} on conflict do nothing`.execute(
        to,
      );
    }
    done += page.value.length;
    progress?.(`Copying ${table}`, done, total);
  }
}

/** Copies the runs that end after `sequence`, with their parts. */
export function copyJournal(copying: Copying, sequence: number): Promise<void> {
  return copyTable(copying, 'journal', {
    after: [sequence],
    async choose(runs) {
      for (const { last_sequence } of runs.filter(isInParts)) {
        await createEntryParts(copying.to);
        await copyTable(copying, 'entry_parts', { where: raw`sequence = ${last_sequence}` });
      }
      return runs;
    },
  });
}

/** An account that the target has already keeps its own passwords and tokens, which other worlds may be using. */
export async function copyCredentials(copying: Copying): Promise<void> {
  const known = new Set<string>();
  await copyTable(copying, 'accounts', {
    async choose(rows) {
      const idOf = new Map(rows.map((row) => [row.name_key, row.id]));
      for (const { id, name, name_key } of await copying.to
        .selectFrom('accounts')
        .selectAll()
        .where('name_key', 'in', [...idOf.keys()])
        .execute()) {
        if (idOf.get(name_key) !== id)
          throw new BadInput(
            `The database already has another account called "${name}". Nothing was changed.`,
          );
        known.add(id);
      }
      return rows;
    },
  });
  for (const table of ['identities', 'tokens', 'codes'] as const) {
    await copyTable(copying, table, {
      choose: (rows) =>
        rows.filter((row) => !known.has('account_id' in row ? row.account_id : row.subject)),
    });
  }
}
