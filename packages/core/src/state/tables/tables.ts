import { z } from 'zod';
import {
  defineTable,
  type Index,
  type Row,
  type RowOf,
  type Store,
  type Table,
  type TableDefinition,
  type TableOf,
} from '../../api/tables.ts';
import { Claims } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import { shapeOf } from '../../values/documents/shape.ts';
import type { Host, StoredRow } from '../../values/ports.ts';
import { refuseAsync, type Synchronous } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { Tracker } from '../tracking.ts';
import type { Transactions } from '../transactions.ts';
import type { IndexRule } from './row-index.ts';
import { TableData } from './table-data.ts';
import { tableFor } from './table.ts';
import { refuseNewerTable, upgradeRow, type Versioned } from './upgrade.ts';

/**
 * The version of each table, and a hash of the schema that its rows were last checked against.
 * While both match, a restart trusts the rows and checks none of them.
 */
const Versions = defineTable({
  name: 'core.tables',
  row: z.object({ id: z.string(), version: z.int(), schemaHash: z.string() }),
});

/** A plugin opened a table whose migration no backup has been taken for yet. */
export class BackupNeeded extends Error {
  override readonly name = 'BackupNeeded';
  readonly table: Versioned;

  constructor(table: Versioned) {
    super(`${table.name} has a migration to run. Open the table in one of the plugin's stages.`);
    this.table = table;
  }
}

/** Every table of the world. */
export class Tables {
  readonly #host: Host;
  readonly #transactions: Transactions;
  readonly #tracker: Tracker;
  readonly #data = new Map<string, TableData>();
  readonly #opened = new Claims<{ definition: object; table: object }>('table');
  readonly #versions: TableOf<typeof Versions>;
  /** The sources whose migrations a backup has just been taken for, each with those tables. */
  readonly #backedUp = new Map<Scope['origin'], readonly string[]>();
  /** The tables that modules have migrated. Nothing is stored during the boot, so their backup can follow. */
  readonly migratedByModules: string[] = [];

  constructor(core: Scope, host: Host, transactions: Transactions, tracker: Tracker) {
    this.#host = host;
    this.#transactions = transactions;
    this.#tracker = tracker;
    this.#versions = tableFor(core, Versions, this.#dataOf(Versions.name), transactions);
  }

  load(name: string, rows: readonly StoredRow[]): void {
    this.#dataOf(name).load(rows);
  }

  /** Every table that has rows, with those rows. */
  snapshot(): Record<string, StoredRow[]> {
    const filled = [...this.#data.values()].filter((data) => data.size());
    return Object.fromEntries(filled.map((data) => [data.name, data.all()]));
  }

  miscountedIndexes(): string[] {
    return [...this.#data.values()].flatMap((data) =>
      data.indexes.filter((index) => !index.matches(data.all())).map(({ name }) => name),
    );
  }

  bind(scope: Scope): Store {
    return {
      open: (definition) => this.open(scope, definition),
      transact: <T>(reason: string, change: () => Synchronous<T>): T => {
        scope.assertOpen('start a transaction');
        refuseAsync(change, 'The function given to store.transact');
        return this.#transactions.runSynchronous(scope, reason, change);
      },
      afterCommit: (run): void => {
        scope.assertOpen('wait for a commit');
        const name = 'An afterCommit effect';
        this.#transactions.afterCommit({ scope, name, run: scope.wrap(name, run) });
      },
      durable: () => this.#transactions.durable(),
    };
  }

  open<R extends Row, I extends string>(
    scope: Scope,
    definition: TableDefinition<R, I>,
  ): Table<R, I> {
    const { name } = definition;
    scope.assertOwnName('table', name);
    scope.assertOpen(`open ${name}`);
    const opened = this.#opened.get(name)?.value;
    if (opened?.definition === definition) return uncheckedCast(opened.table);
    if (opened)
      throw new Error(`${scope.id} has two definitions of the table ${name}. Rename one.`);
    if (this.#transactions.isActive) {
      throw new Error(
        `${scope.id} opened ${name} inside a transaction. Open tables while booting.`,
      );
    }

    if (scope.isPlugin && this.needsBackup(definition, scope.origin))
      throw new BackupNeeded(definition);

    const data = this.#dataOf(name);
    const hasMigrated = this.#transactions.run(scope, `open ${name}`, () => {
      const didMigrate = this.#upgrade(definition, data);
      data.setIndexes(rulesOf(definition.indexes ?? {}), this.#progress);
      return didMigrate;
    });
    scope.hasMigrated ||= hasMigrated;
    if (hasMigrated && !scope.isPlugin) this.migratedByModules.push(name);
    scope.own('indexes', name, () => {
      data.setIndexes(new Map(), this.#progress);
    });
    const table = tableFor(scope, definition, data, this.#transactions);
    this.#opened.add(scope, name, { definition, table });
    return table;
  }

  /** Whether opening the table would run a migration that no backup has been noted for. */
  needsBackup({ name, migrations = [] }: Versioned, source: Scope['origin']): boolean {
    if (!this.#host.saveBeforeMigration || this.#backedUp.get(source)?.includes(name)) return false;
    return (this.#versions.get(name)?.version ?? Infinity) < migrations.length;
  }

  noteBackup(source: Scope['origin'], names: readonly string[]): void {
    this.#backedUp.set(source, [...(this.#backedUp.get(source) ?? []), ...names]);
  }

  /** A source that failed needs a new backup for its next try. One that runs may still open a table. */
  keepBackupsOf(running: readonly Scope['origin'][]): void {
    for (const source of this.#backedUp.keys())
      if (!running.includes(source)) this.#backedUp.delete(source);
  }

  /** Throws what opening the table would throw about its rows, and changes nothing. */
  dryRun(definition: Versioned): void {
    this.#upgraded(definition);
  }

  /** Returns whether it ran a migration. */
  #upgrade(definition: Versioned, data: TableData): boolean {
    const upgraded = this.#upgraded(definition);
    if (!upgraded) return false;
    const storedVersion = this.#versions.get(data.name)?.version ?? Infinity;
    for (const [id, row] of upgraded.rows) {
      this.#progress();
      this.#transactions.write(data, id, row ?? undefined);
    }
    return this.#versions.put(upgraded.stamp).version > storedVersion;
  }

  /** What the table's rows would become, unless it is up to date. */
  #upgraded(
    definition: Versioned,
  ): { stamp: RowOf<typeof Versions>; rows: [string, StoredRow | null][] } | undefined {
    const { name, row: schema, migrations = [] } = definition;
    const schemaHash = this.#host.digest(JSON.stringify(shapeOf(schema)));
    const stored = this.#versions.get(name);
    if (stored?.version === migrations.length && stored.schemaHash === schemaHash) return undefined;

    const storedVersion = stored?.version ?? 0;
    refuseNewerTable(definition, storedVersion);
    return {
      stamp: { id: name, version: migrations.length, schemaHash },
      rows: this.#dataOf(name)
        .all()
        .map((row) => {
          this.#progress();
          return [row.id, upgradeRow(definition, storedVersion, row)];
        }),
    };
  }

  readonly #progress = (): void => this.#host.context?.progress?.();

  #dataOf(name: string): TableData {
    let data = this.#data.get(name);
    if (!data) this.#data.set(name, (data = new TableData(name, this.#tracker)));
    return data;
  }
}

function rulesOf<R>(indexes: Readonly<Record<string, Index<R>>>): Map<string, IndexRule> {
  return new Map(
    Object.entries(indexes).map(([name, index]) => [
      name,
      uncheckedCast<IndexRule>(typeof index === 'function' ? { key: index, unique: false } : index),
    ]),
  );
}
