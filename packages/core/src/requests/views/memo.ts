import type { MemoKey } from '../../api/views.ts';
import { Observer, Source, type Key, type Tracker } from '../../state/tracking.ts';
import { isList, isPlainObject } from '../../values/json.ts';

const MAX_DEPTH = 16;

/** Plain data is compared part by part. The very same object counts only if frozen, since it may have been changed in place. */
function isSame(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return typeof a !== 'object' || Object.isFrozen(a);
  if (depth === MAX_DEPTH) return false;
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++)
      if (!isSame(a[index], b[index], depth + 1)) return false;
    return true;
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key in b) if (!(key in a)) return false;
  for (const key in a) if (!(key in b) || !isSame(a[key], b[key], depth + 1)) return false;
  return true;
}

/** It passes over what is no string, such as the index that `map` adds. */
function keyOf(parts: readonly unknown[]): Key {
  if (parts.length === 1 && typeof parts[0] === 'string') return parts[0];
  let key = '\0';
  for (const part of parts) {
    if (typeof part === 'string') key += `${part.length}:${part}`;
    else if (part === undefined) key += '-';
  }
  return key;
}

/** One key's result, which is kept for as long as an observer depends on it. */
class Entry<T> extends Source {
  readonly #tracker: Tracker;
  readonly #compute: () => T;
  readonly #observer: Observer;
  #result: { readonly value: T } | { readonly error: unknown } | undefined;

  constructor(entries: Map<Key, Source>, key: Key, tracker: Tracker, compute: () => T) {
    const observer = new Observer(() => this.notify('doubtful'));
    super(entries, key, () => observer.forget());
    this.#observer = observer;
    this.#tracker = tracker;
    this.#compute = compute;
    this.settle = (): void => {
      if (observer.isOutdated()) this.#update();
    };
  }

  get value(): T {
    if (this.#observer.state !== 'fresh') this.settle?.();
    if (this.#result && 'value' in this.#result) return this.#result.value;
    throw this.#result ? this.#result.error : new Error('A memo depends on itself.');
  }

  #update(): void {
    const last = this.#result;
    try {
      const value = this.#tracker.track(this.#observer, this.#compute);
      if (last && 'value' in last && isSame(last.value, value)) return;
      this.#result = { value };
    } catch (error) {
      this.#result = { error };
    }
    this.confirm();
  }
}

/** Shares `compute`'s results among observers, and does not outdate them with one that came out the same. */
export function memo<K extends MemoKey, T>(
  tracker: Tracker,
  compute: (...key: K) => T,
): (...key: K) => T {
  const entries = new Map<Key, Entry<T>>();
  return (...parts) => {
    const reading = tracker.current;
    if (!reading) return compute(...parts);
    const key = keyOf(parts);
    const entry = entries.get(key) ?? new Entry(entries, key, tracker, () => compute(...parts));
    entry.readBy(reading);
    return entry.value;
  };
}
