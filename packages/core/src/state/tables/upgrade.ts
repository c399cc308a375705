import type { TableDefinition } from '../../api/tables.ts';
import { BadInput } from '../../values/bad-input.ts';
import { isList, isRecord, type JsonObject } from '../../values/json.ts';
import type { StoredRow } from '../../values/ports.ts';
import { toError } from '../../values/to-error.ts';
import { toStoredRow } from './rows.ts';

export type Versioned = Pick<TableDefinition, 'name' | 'row' | 'migrations'>;

export function refuseNewerTable(
  { name, migrations = [] }: Versioned,
  storedVersion: number,
): void {
  if (storedVersion <= migrations.length) return;
  throw new BadInput(
    `The table ${name} is stored at version ${storedVersion}, but this code knows only version ` +
      `${migrations.length}. Run the newer code that wrote it, or restore a backup. Nothing was changed.`,
  );
}

/** A stored row as today's definition wants it, or null if a migration deleted it. */
export function upgradeRow(
  table: Versioned,
  storedVersion: number,
  stored: StoredRow,
): StoredRow | null {
  const { name, row: schema, migrations = [] } = table;
  let row: JsonObject | null = stored;
  let step = '';
  try {
    for (const [index, migrate] of migrations.entries()) {
      if (index < storedVersion) continue;
      step = `Migration ${index + 1} threw. `;
      row = migrate(row);
      if (row === null) return null;
    }
    step = 'Add a migration that brings it up to date. ';
    const filled = withDefaults(row, schema.safeParse(row).data);
    const upgraded = toStoredRow(name, schema, filled);
    if (upgraded.id !== stored.id) throw new Error('A migration may not change an id.');
    return filled === stored ? stored : upgraded;
  } catch (error) {
    const message = `Stored row ${stored.id} of ${name} cannot be opened. ${step}${toError(error).message}`;
    throw new Error(message, { cause: error });
  }
}

/** Adds what the schema's defaults supply, and drops nothing. Gives `stored` itself if there are none. */
function withDefaults(stored: unknown, parsed: unknown): unknown {
  if (stored === undefined) return parsed;
  if (isList(stored) && isList(parsed)) {
    const parts = stored.map((part, index) => withDefaults(part, parsed[index]));
    return parts.some((part, index) => part !== stored[index]) ? parts : stored;
  }
  if (!isRecord(stored) || !isRecord(parsed)) return stored;
  const parts = Object.keys(parsed).map(
    (key) => [key, withDefaults(stored[key], parsed[key])] as const,
  );
  return parts.some(([key, part]) => part !== stored[key])
    ? { ...stored, ...Object.fromEntries(parts) }
    : stored;
}
