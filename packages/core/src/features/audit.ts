import { Invariants, type Commit, type Invariant } from '../api/invariants.ts';
import { Registries } from '../api/registries.ts';
import type { ServiceResolver } from '../api/services.ts';
import { canonicalJson } from '../values/json.ts';
import type { JournalEntry, StoredRow } from '../values/ports.ts';
import { toError } from '../values/to-error.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';

type Tables = Map<string, Map<string, StoredRow>>;

/** Folds a journal into rows of its own, and checks each commit and the result against the invariants. */
export class Audit {
  readonly #tables: Tables = new Map();

  /** Sets rows that were there before the first entry. */
  start(table: string, rows: readonly StoredRow[]): void {
    for (const row of rows) this.#rowsOf(table).set(row.id, row);
  }

  /** Folds an entry in. With `services`, it also gives what the invariants registered there find wrong with it. */
  replay(entry: JournalEntry, services?: ServiceResolver): string[] {
    const changes = entry.changes.map(([table, id, row]) => {
      const rows = this.#rowsOf(table);
      const before = rows.get(id);
      if (row) rows.set(id, row);
      else rows.delete(id);
      return { table, before, after: row ?? undefined };
    });
    if (!services) return [];

    const commit: Commit = {
      facts: ({ name }) =>
        uncheckedCast(
          entry.facts.filter(([event]) => event === name).map(([, payload]) => payload),
        ),
      changes: ({ name }) => uncheckedCast(changes.filter(({ table }) => table === name)),
    };
    return findings(services, (invariant) => invariant.checkCommit?.(commit)).map(
      (problem) => `Entry ${entry.sequence} (${entry.reason}) breaks ${problem}`,
    );
  }

  /** How these rows, which should be all there are, differ from the fold. */
  compare(actual: Iterable<readonly [table: string, rows: readonly StoredRow[]]>): string[] {
    const unseen = new Map([...this.#tables].map(([table, rows]) => [table, new Map(rows)]));
    const problems: string[] = [];
    for (const [table, rows] of actual) {
      for (const row of rows) {
        const folded = unseen.get(table)?.get(row.id);
        const isSame =
          folded === row ||
          JSON.stringify(folded) === JSON.stringify(row) ||
          canonicalJson(folded) === canonicalJson(row);
        if (!isSame) problems.push(`Row ${row.id} of ${table} is not what the journal makes it`);
        unseen.get(table)?.delete(row.id);
      }
    }
    for (const [table, rows] of unseen) {
      for (const id of rows.keys())
        problems.push(`Row ${id} of ${table} is in the journal, but is missing`);
    }
    return problems;
  }

  #rowsOf(table: string): Map<string, StoredRow> {
    const rows = this.#tables.get(table) ?? new Map<string, StoredRow>();
    this.#tables.set(table, rows);
    return rows;
  }
}

/** What the invariants find wrong with the world as it stands. */
export function checkState(services: ServiceResolver): string[] {
  return findings(services, (invariant) => invariant.checkState?.()).map(
    (problem) => `The world breaks ${problem}`,
  );
}

function findings(
  services: ServiceResolver,
  check: (invariant: Invariant) => Iterable<string> | undefined,
): string[] {
  return services
    .getRequiredService(Registries)
    .open(Invariants)
    .all()
    .flatMap((invariant) => {
      try {
        return [...(check(invariant) ?? [])].map((problem) => `${invariant.name}: ${problem}`);
      } catch (error) {
        return `${invariant.name}: its check threw. ${toError(error).message}`;
      }
    });
}
