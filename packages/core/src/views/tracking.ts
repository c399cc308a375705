import type { Signal } from './contract.ts';

type Key = string | number | undefined;

/** A computation that remembers what it read, and hears when any of that changes. */
export class Observer {
  readonly onChange: () => void;
  readonly sources: [Topic, Key][] = [];

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  forget(): void {
    for (const [topic, key] of this.sources.splice(0)) topic.remove(key, this);
  }
}

/** Knows which observer is reading right now. */
export class Tracker {
  current: Observer | undefined;

  /** What `read` reads takes the place of what the observer read before. */
  track<T>(observer: Observer, read: () => T): T {
    const outer = this.current;
    observer.forget();
    this.current = observer;
    try {
      return read();
    } finally {
      this.current = outer;
    }
  }
}

/** Something that can be read and can change, whole or by key. */
export class Topic implements Signal {
  readonly #tracker: Tracker;
  readonly #observers = new Map<Key, Set<Observer>>();

  constructor(tracker: Tracker) {
    this.#tracker = tracker;
  }

  get isWatched(): boolean {
    return this.#observers.size > 0;
  }

  read(key?: Key): void {
    const observer = this.#tracker.current;
    if (!observer) return;
    let observers = this.#observers.get(key);
    if (!observers) this.#observers.set(key, (observers = new Set()));
    if (observers.has(observer)) return;
    observers.add(observer);
    observer.sources.push([this, key]);
  }

  changed(key?: Key): void {
    const observers = this.isWatched && this.#observers.get(key);
    if (observers) for (const observer of observers) observer.onChange();
  }

  remove(key: Key, observer: Observer): void {
    const observers = this.#observers.get(key);
    observers?.delete(observer);
    if (!observers?.size) this.#observers.delete(key);
  }
}
