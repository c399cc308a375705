import type { Signal } from '../api/views.ts';

export type Key = string | number | undefined;

/** One key of a topic, for as long as anyone observes it. */
class Source {
  readonly observers = new Set<Observer>();
  /** Scratch space for the observer that is reading, which saves it a set of its own. */
  mark = 0;
  readonly #key: Key;
  readonly #onUnwatched: (key: Key) => void;

  constructor(key: Key, onUnwatched: (key: Key) => void) {
    this.#key = key;
    this.#onUnwatched = onUnwatched;
  }

  drop(observer: Observer): void {
    if (this.observers.delete(observer) && !this.observers.size) this.#onUnwatched(this.#key);
  }
}

/** A computation that remembers what it read, and is notified when any of that changes. */
export class Observer {
  readonly onChange: () => void;
  sources: Source[] = [];

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  forget(): void {
    for (const source of this.sources.splice(0)) source.drop(this);
  }
}

interface Reading {
  readonly observer: Observer;
  /** Marks what this run has read. Its negative marks what only the last run has. */
  readonly mark: number;
}

/** Knows which observer is reading right now. */
export class Tracker {
  current: Reading | undefined;
  #marks = 0;

  /**
   * What `read` reads takes the place of what the observer read before. Most of it is the same, so
   * only the difference is subscribed to and dropped.
   */
  track<T>(observer: Observer, read: () => T): T {
    const outer = this.current;
    const before = observer.sources;
    const mark = ++this.#marks;
    for (const source of before) source.mark = -mark;
    observer.sources = [];
    this.current = { observer, mark };
    try {
      return read();
    } finally {
      this.current = outer;
      // Another observer may have read meanwhile, and left its own marks.
      if (this.#marks !== mark) for (const source of observer.sources) source.mark = mark;
      for (const source of before) if (source.mark !== mark) source.drop(observer);
    }
  }
}

/** Something that can be read and can change, whole or by key. */
export class Topic implements Signal {
  readonly #tracker: Tracker;
  readonly #sources = new Map<Key, Source>();
  readonly #forget: (key: Key) => void;

  /** `onUnwatched` is called for each key that has lost its last observer. */
  constructor(tracker: Tracker, onUnwatched?: (key: Key) => void) {
    this.#tracker = tracker;
    this.#forget = (key): void => {
      this.#sources.delete(key);
      onUnwatched?.(key);
    };
  }

  get isWatched(): boolean {
    return this.#sources.size > 0;
  }

  read(key?: Key): void {
    const reading = this.#tracker.current;
    if (!reading) return;
    const { observer, mark } = reading;
    let source = this.#sources.get(key);
    if (!source) this.#sources.set(key, (source = new Source(key, this.#forget)));
    if (source.mark === mark) return;
    if (source.mark !== -mark) source.observers.add(observer);
    source.mark = mark;
    observer.sources.push(source);
  }

  changed(key?: Key): void {
    const source = this.isWatched && this.#sources.get(key);
    if (source) for (const observer of source.observers) observer.onChange();
  }
}
