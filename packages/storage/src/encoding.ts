import type { JournalEntry, StoredRow } from '@applejack/core/host';

/** What was stored is not what this package writes. */
export class DamageError extends Error {
  override readonly name = 'DamageError';
}

function hasField(value: unknown, name: string, type: string): boolean {
  return typeof value === 'object' && value !== null && typeof Reflect.get(value, name) === type;
}

// Both were checked whole before they were written. A glance tells them from damage, and keeps restarts quick.
const isRow = (value: unknown): value is StoredRow => hasField(value, 'id', 'string');
const isEntry = (value: unknown): value is JournalEntry =>
  hasField(value, 'sequence', 'number') && hasField(value, 'changes', 'object');

function decodeList<T>(text: string, isItem: (value: unknown) => value is T, what: string): T[] {
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list) && list.every(isItem)) return list;
  } catch (error) {
    throw new DamageError(`${what} cannot be read`, { cause: error });
  }
  throw new DamageError(`${what} cannot be read`);
}

/** Reads rows that were joined with commas. */
export function decodeRows(joined: string, table: string): StoredRow[] {
  return decodeList(`[${joined}]`, isRow, `a row of ${table}`);
}

export function decodeEntries(text: string, firstSequence: number): JournalEntry[] {
  return decodeList(text, isEntry, `journal entry ${firstSequence}`);
}
