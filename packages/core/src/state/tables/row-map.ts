import { freezeDeeply } from '../../values/json.ts';
import type { StoredRow } from '../../values/ports.ts';

const idOf = (entry: StoredRow | string): string => (typeof entry === 'string' ? entry : entry.id);

/**
 * Frozen rows by id. Most of a large table belongs to players who are away, and storage gives it in order
 * of id. So it stays the sorted list that it came as, and a row is hashed and frozen only when it is first used.
 */
export class RowMap {
  readonly #used = new Map<string, StoredRow>();
  /** In order of id. A row that has moved to `#used` leaves its id. */
  #loaded: (StoredRow | string)[] = [];
  #unusedCount = 0;

  get size(): number {
    return this.#used.size + this.#unusedCount;
  }

  load(rows: readonly StoredRow[]): void {
    for (const row of rows) {
      const last = this.#loaded.at(-1);
      const isInOrder = last === undefined || idOf(last) < row.id;
      if (!isInOrder || (this.#used.size && this.#used.has(row.id))) {
        this.set(freezeDeeply(row));
        continue;
      }
      this.#loaded.push(row);
      this.#unusedCount++;
    }
  }

  get(id: string): StoredRow | undefined {
    return this.#used.get(id) ?? (this.#unusedCount ? this.#find(id) : undefined);
  }

  set(row: StoredRow): void {
    if (this.#unusedCount) this.get(row.id);
    this.#used.set(row.id, row);
  }

  delete(id: string): void {
    if (this.get(id)) this.#used.delete(id);
  }

  values(): Iterable<StoredRow> {
    for (let index = 0; this.#unusedCount; index++) this.#use(index);
    return this.#used.values();
  }

  /** Visits every row without using it, so some are not frozen. */
  scan(visit: (row: StoredRow) => void): void {
    for (const entry of this.#loaded) if (typeof entry !== 'string') visit(entry);
    for (const row of this.#used.values()) visit(row);
  }

  #find(id: string): StoredRow | undefined {
    const loaded = this.#loaded;
    for (let low = 0, high = loaded.length; low < high;) {
      const middle = (low + high) >>> 1;
      const found = idOf(loaded[middle] ?? '');
      if (found === id) return this.#use(middle);
      if (found < id) low = middle + 1;
      else high = middle;
    }
    return undefined;
  }

  #use(index: number): StoredRow | undefined {
    const row = this.#loaded[index];
    if (typeof row !== 'object') return undefined;
    this.#loaded[index] = row.id;
    this.#used.set(row.id, freezeDeeply(row));
    if (!--this.#unusedCount) this.#loaded = [];
    return row;
  }
}
