import type { IndexKey } from '../../api/tables.ts';
import type { StoredRow } from '../../values/ports.ts';
import { Topic, type Tracker } from '../tracking.ts';

export interface IndexRule {
  readonly key: (row: StoredRow) => IndexKey | null | undefined;
  readonly unique: boolean;
}

const MAX_LISTED = 32;

const sizeOf = (ids: string | string[] | Set<string>): number =>
  typeof ids === 'string' ? 1 : Array.isArray(ids) ? ids.length : ids.size;

/** The ids of a table's rows, grouped by a key. */
export class RowIndex {
  readonly name: string;
  readonly #rule: IndexRule;
  readonly #topic: Topic;
  /** Most keys have one row or a few, and a set for each would take most of a large town's memory. */
  readonly #ids = new Map<IndexKey, string | string[] | Set<string>>();

  constructor(name: string, rule: IndexRule, tracker: Tracker) {
    this.name = name;
    this.#rule = rule;
    this.#topic = new Topic(tracker);
  }

  keyOf(row: StoredRow | undefined): IndexKey | undefined {
    return (row && this.#rule.key(row)) ?? undefined;
  }

  /** Throws if the row cannot be indexed. It changes nothing. */
  check(row: StoredRow): void {
    const key = this.keyOf(row);
    if (!this.#rule.unique || key === undefined) return;
    const holder = this.#ids.get(key);
    if (typeof holder !== 'string' || holder === row.id) return;
    throw new Error(
      `The unique index ${this.name} has "${key}" for row ${holder}, so row ${row.id} cannot.`,
    );
  }

  move(id: string, from: IndexKey | undefined, to: IndexKey | undefined): void {
    if (from === to) return;
    if (from !== undefined) this.#remove(id, from);
    if (to !== undefined) this.#add(id, to);
  }

  ids(key: IndexKey): string[] {
    this.#topic.read(key);
    const ids = this.#ids.get(key);
    if (ids === undefined) return [];
    return typeof ids === 'string' ? [ids] : [...ids].sort();
  }

  count(key: IndexKey): number {
    this.#topic.read(key);
    const ids = this.#ids.get(key);
    return ids === undefined ? 0 : sizeOf(ids);
  }

  keys(): IndexKey[] {
    return [...this.#ids.keys()].sort((a, b) => (a < b ? -1 : 1));
  }

  /** Whether it holds just what indexing these rows afresh would give. */
  matches(rows: readonly StoredRow[]): boolean {
    const left = new Map(this.keys().map((key) => [key, new Set(this.ids(key))]));
    for (const row of rows) {
      const key = this.keyOf(row);
      if (key === undefined) continue;
      if (!left.get(key)?.delete(row.id)) return false;
      if (!left.get(key)?.size) left.delete(key);
    }
    return !left.size;
  }

  announce(before: StoredRow | undefined, after: StoredRow | undefined): void {
    if (!this.#topic.isWatched) return;
    for (const key of [this.keyOf(before), this.keyOf(after)]) {
      if (key !== undefined) this.#topic.changed(key);
    }
  }

  #add(id: string, key: IndexKey): void {
    const ids = this.#ids.get(key);
    if (typeof ids !== 'object') this.#ids.set(key, ids === undefined ? id : [ids, id]);
    else if (!Array.isArray(ids)) ids.add(id);
    else if (ids.push(id) > MAX_LISTED) this.#ids.set(key, new Set(ids));
  }

  #remove(id: string, key: IndexKey): void {
    const ids = this.#ids.get(key);
    if (typeof ids !== 'object' || sizeOf(ids) === 1) this.#ids.delete(key);
    else if (!Array.isArray(ids)) ids.delete(id);
    else
      this.#ids.set(
        key,
        ids.filter((other) => other !== id),
      );
  }
}
