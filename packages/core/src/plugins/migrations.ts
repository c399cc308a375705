import type { StateParts } from '../state/parts.ts';
import type { Versioned } from '../state/tables/upgrade.ts';
import { toError } from '../values/to-error.ts';
import { explain, inside, type Candidate } from './candidate.ts';

function tablesOf({ id, source, rejection, lateTables = [] }: Candidate): Versioned[] {
  const own = rejection ? [] : source.tables?.filter(({ name }) => name.startsWith(`${id}.`));
  return [...(own ?? []), ...lateTables];
}

export type MigrationParts = Pick<StateParts, 'host' | 'journal' | 'tables' | 'time'>;

/** Tries a plugin's migrations on a copy of its rows, and gives what went wrong. */
export function tryMigrations(
  { tables }: MigrationParts,
  candidate: Candidate,
): string | undefined {
  const { id, source } = candidate;
  try {
    for (const table of tablesOf(candidate)) inside(source, () => tables.dryRun(table));
    return undefined;
  } catch (error) {
    return `${id} failed in a migration. ${explain(source, error)}`;
  }
}

/** Has the world backed up if any of these will migrate. If that fails so do they, and it resolves to false. */
export async function backUpFor(
  { host, journal, tables, time }: MigrationParts,
  starting: readonly Candidate[],
): Promise<boolean> {
  const dueOf = (candidate: Candidate): string[] =>
    tablesOf(candidate).flatMap((table) =>
      tables.needsBackup(table, candidate.source) ? table.name : [],
    );
  const migrating = starting.filter((candidate) => dueOf(candidate).length);
  if (!migrating.length) return true;
  try {
    if (time.isRunning) await journal.durable();
    await host.saveBeforeMigration?.([...new Set(migrating.flatMap(dueOf))]);
    for (const candidate of migrating) tables.noteBackup(candidate.source, dueOf(candidate));
    return true;
  } catch (error) {
    for (const candidate of migrating)
      candidate.failure = `The backup before its migration could not be written. ${toError(error).message}`;
    return false;
  }
}
