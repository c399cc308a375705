import type { Account } from '../services.ts';
import { AccountRows } from './tables.ts';

/** The owners among a batch of stored rows, of any table. It is for a host that reads a world without booting it. */
export function storedOwners(table: string, rows: readonly unknown[]): Account[] {
  if (table !== AccountRows.name) return [];
  return rows
    .map((row) => AccountRows.row.parse(row))
    .filter(({ roles }) => roles.includes('owner'));
}
