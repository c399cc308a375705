import type { IndexKey } from '../../api/tables.ts';
import { compareText } from '../../values/json.ts';
import type { StoredRow } from '../../values/ports.ts';
import { Topic, type Tracker } from '../tracking.ts';
import { RowIndex, type IndexRule } from './row-index.ts';
import { RowMap } from './row-map.ts';

/** A table's rows in memory. It outlives its owner, and exists even while that is not installed. */
export class TableData {
  readonly name: string;
  readonly #tracker: Tracker;
  readonly #topic: Topic;
  readonly #rows = new RowMap();
  #indexes: RowIndex[] = [];

  constructor(name: string, tracker: Tracker) {
    this.name = name;
    this.#tracker = tracker;
    this.#topic = new Topic(tracker);
  }

  load(rows: readonly StoredRow[]): void {
    this.#rows.load(rows);
  }

  /** Builds these indexes in place of the present ones, or throws and keeps those. */
  setIndexes(rules: ReadonlyMap<string, IndexRule>, onRow: () => void): void {
    this.#indexes = [...rules].map(([name, rule]) => {
      const index = new RowIndex(`${this.name}.${name}`, rule, this.#tracker);
      this.#rows.scan((row) => {
        onRow();
        if (rule.unique) index.check(row);
        index.move(row.id, undefined, index.keyOf(row));
      });
      return index;
    });
  }

  get indexes(): readonly RowIndex[] {
    return this.#indexes;
  }

  /** Reads without becoming something that a view depends on. */
  peek(id: string): StoredRow | undefined {
    return this.#rows.get(id);
  }

  get(id: string): StoredRow | undefined {
    this.#topic.read(id);
    return this.#rows.get(id);
  }

  all(): StoredRow[] {
    this.#topic.read();
    return [...this.#rows.values()].sort((a, b) => compareText(a.id, b.id));
  }

  size(): number {
    this.#topic.read();
    return this.#rows.size;
  }

  find(index: RowIndex, key: IndexKey): StoredRow[] {
    const found: StoredRow[] = [];
    for (const id of index.ids(key)) {
      const row = this.#rows.get(id);
      if (row) found.push(row);
    }
    return found;
  }

  keys(index: RowIndex): IndexKey[] {
    this.#topic.read();
    return index.keys();
  }

  /** Throws, with nothing changed, if an index refuses the row. */
  check(row: StoredRow): void {
    for (const index of this.#indexes) index.check(row);
  }

  swap(id: string, before: StoredRow | undefined, after: StoredRow | undefined): void {
    for (const index of this.#indexes) index.move(id, index.keyOf(before), index.keyOf(after));
    if (after) this.#rows.set(after);
    else this.#rows.delete(id);
  }

  /** Tells the views that read this row that a change to it has committed. */
  announce(id: string, before: StoredRow | undefined, after: StoredRow | undefined): void {
    this.#topic.changed(id);
    this.#topic.changed();
    for (const index of this.#indexes) index.announce(before, after);
  }
}
