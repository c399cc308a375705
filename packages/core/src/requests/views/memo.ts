import type { MemoKey } from '../../api/views.ts';
import { Observer, type Key, type Tracker } from '../../state/tracking.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { isSame } from './is-same.ts';

/** A memo's entries, in a tree with a level for each part of the key. To join the parts would cost more than most entries do. */
class Branch<T> {
  entry: Entry<T> | undefined;
  readonly #parent: Branch<T> | undefined;
  readonly #part: Key;
  #children: Map<Key, Branch<T>> | undefined;

  constructor(parent?: Branch<T>, part?: Key) {
    this.#parent = parent;
    this.#part = part;
  }

  childFor(part: Key): Branch<T> {
    let child = (this.#children ??= new Map<Key, Branch<T>>()).get(part);
    if (!child) this.#children.set(part, (child = new Branch(this, part)));
    return child;
  }

  prune(): void {
    if (!this.#parent || this.entry || this.#children?.size) return;
    this.#parent.#children?.delete(this.#part);
    this.#parent.prune();
  }
}

/** One key's result, which is kept for as long as an observer depends on it. */
class Entry<T> extends Observer {
  readonly #tracker: Tracker;
  readonly #compute: () => T;
  readonly #branch: Branch<T>;
  #isNotifying = false;
  #result: { readonly value: T } | { readonly error: unknown } | undefined;

  constructor(branch: Branch<T>, tracker: Tracker, compute: () => T) {
    super();
    this.#branch = branch;
    this.#tracker = tracker;
    this.#compute = compute;
  }

  get value(): T {
    if (this.state !== 'fresh') this.settle();
    if (this.#result && 'value' in this.#result) return this.#result.value;
    throw this.#result ? this.#result.error : new Error('A memo depends on itself.');
  }

  onChange(isNews: boolean, isUrgent: boolean): void {
    // Memos that read each other would pass an urgent change round for ever.
    if (this.#isNotifying || !(isNews || isUrgent)) return;
    this.#isNotifying = true;
    this.notify('doubtful', isUrgent);
    this.#isNotifying = false;
  }

  override settle(): void {
    if (!this.isOutdated()) return;
    const last = this.#result;
    try {
      const value = this.#tracker.track(this, this.#compute);
      if (last && 'value' in last && isSame(last.value, value)) return;
      this.#result = { value };
    } catch (error) {
      this.#result = { error };
    }
    this.confirm();
  }

  override onUnwatched(): void {
    this.#branch.entry = undefined;
    this.#branch.prune();
    this.forget();
  }
}

const isKey = (part: unknown): part is Key =>
  part === undefined || typeof part === 'string' || typeof part === 'number';

/** Drops the index and the list that `map` adds. Anything else that is no key would have callers share one result. */
export function keyFrom<K extends MemoKey>(parts: K): K {
  const given: readonly unknown[] = parts;
  if (given.every(isKey)) return parts;
  const [first, index, list] = given;
  if (isKey(first) && typeof index === 'number' && Array.isArray(list))
    return uncheckedCast([first]);
  throw new TypeError("A memo's key is made of strings and numbers. Give it an id, not an object.");
}

/** Shares `compute`'s results among observers, and does not outdate them with one that came out the same. */
export function memo<K extends MemoKey, T>(
  tracker: Tracker,
  compute: (...key: K) => T,
): (...key: K) => T {
  const root = new Branch<T>();
  return (...parts) => {
    const reading = tracker.current;
    if (!reading) return compute(...parts);
    let branch = root;
    for (const part of parts) branch = branch.childFor(part);
    const entry = (branch.entry ??= new Entry(branch, tracker, () => compute(...parts)));
    reading.add(entry);
    return entry.value;
  };
}
