import { BadInput } from '@applejack/core';
import { sql as raw } from 'kysely';
import type { Sql, Tables } from './format.ts';
import { explaining, type Progress, type Site } from './site.ts';

type Copied = Exclude<keyof Tables, 'format' | 'position'>;
type AnyRow = Readonly<Record<string, unknown>>;

/** The columns that put each table's rows in order. */
const KEYS: Readonly<Record<Copied, readonly string[]>> = {
  accounts: ['id'],
  identities: ['provider', 'subject'],
  tokens: ['hash'],
  codes: ['hash'],
  base: ['table_name', 'id'],
  checkpoint: ['table_name', 'id'],
  topics: ['topic', 'first_sequence'],
  journal: ['last_sequence'],
};

export interface Copying {
  readonly source: Pick<Site, 'explain'>;
  readonly from: Sql;
  readonly to: Sql;
  readonly progress?: Progress | undefined;
}

interface TableOptions {
  readonly into?: Copied;
  /** Only rows whose key is above this. */
  readonly after?: readonly unknown[];
  /** Gives the rows of a page that are to be copied. */
  readonly choose?: (rows: readonly AnyRow[]) => readonly AnyRow[] | Promise<readonly AnyRow[]>;
}

/** Copies a page at a time, so that memory stays flat. A row that is there already is left as it is. */
export async function copyTable(
  { source, from, to, progress }: Copying,
  table: Copied,
  options: TableOptions = {},
): Promise<void> {
  const { into = table, choose } = options;
  const key = raw.join(KEYS[table].map((column) => raw.id(column)));
  const select = async <R>(
    what: string,
    after: readonly unknown[] | undefined,
    rest = raw``,
  ): Promise<R[]> => {
    const where = after ? raw`where (${key}) > (${raw.join(after)})` : raw``;
    return (
      await explaining(source, () =>
        raw<R>`select ${raw.raw(what)} from ${raw.table(table)} ${where} ${rest}`.execute(from),
      )
    ).rows;
  };

  const [{ total } = { total: 0 }] = await select<{ total: number }>(
    'count(*) as total',
    options.after,
  );
  const page = raw`order by ${key} limit ${table === 'journal' ? 200 : 2_000}`;
  for (let [done, after] = [0, options.after]; done < total;) {
    const rows = await select<AnyRow>('*', after, page);
    const chosen = (await choose?.(rows)) ?? rows;
    const columns = Object.keys(rows[0] ?? {});
    if (chosen.length) {
      const values = chosen.map((row) => raw`(${raw.join(columns.map((column) => row[column]))})`);
      await raw`insert into ${raw.table(into)} (${raw.join(columns.map((column) => raw.id(column)))}) values ${raw.join(values)} on conflict do nothing`.execute(
        to,
      );
    }
    after = KEYS[table].map((column) => rows.at(-1)?.[column]);
    done = rows.length ? done + rows.length : total;
    progress?.(`Copying ${table}`, done, total);
  }
}

/** An account that the target has already keeps its own passwords and tokens, which other worlds may be using. */
export async function copyCredentials(copying: Copying): Promise<void> {
  const known = new Set<unknown>();
  await copyTable(copying, 'accounts', {
    async choose(rows) {
      const idOf = new Map(rows.map((row) => [String(row.name_key), row.id]));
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
  const choose = (rows: readonly AnyRow[]): AnyRow[] =>
    rows.filter((row) => !known.has(row.account_id ?? row.subject));
  for (const table of ['identities', 'tokens', 'codes'] as const)
    await copyTable(copying, table, { choose });
}
