import type { Signal } from '../api/views.ts';

export type Key = string | number | undefined;

/** One key of a topic, for as long as anyone observes it. */
export class Source {
  readonly observers = new Set<Observer>();
  /** Scratch space for the observer that is reading, which saves it a set of its own. */
  mark = 0;
  /** For a computed value: computes it again if need be, and calls `confirm` if it has changed. */
  settle: (() => void) | undefined;
  readonly #key: Key;
  readonly #sources: Map<Key, Source>;
  readonly #onUnwatched: (() => void) | undefined;

  /** It is in `sources` until its last observer has gone. */
  constructor(sources: Map<Key, Source>, key: Key, onUnwatched?: () => void) {
    this.#key = key;
    this.#sources = sources.set(key, this);
    this.#onUnwatched = onUnwatched;
  }

  readBy({ observer, mark }: Reading): void {
    if (this.mark === mark) return;
    if (this.mark !== -mark) this.observers.add(observer);
    this.mark = mark;
    observer.sources.push(this);
  }

  /** Tells the observers that it has changed, or only that it may have. */
  notify(state: 'doubtful' | 'outdated'): void {
    for (const observer of this.observers) {
      if (observer.state !== 'outdated') observer.state = state;
      observer.onChange();
    }
  }

  /** The observers were notified when it came into doubt. */
  confirm(): void {
    for (const observer of this.observers)
      if (observer.state === 'doubtful') observer.state = 'outdated';
  }

  drop(observer: Observer): void {
    if (!this.observers.delete(observer) || this.observers.size) return;
    this.#sources.delete(this.#key);
    this.#onUnwatched?.();
  }
}

/** A computation that remembers what it read, and is notified when any of that may have changed. */
export class Observer {
  readonly onChange: () => void;
  sources: Source[] = [];
  /** It is doubtful when only the inputs of computed values that it read have changed. */
  state: 'fresh' | 'doubtful' | 'outdated' = 'outdated';

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Settles any doubt. It goes in the order of reading, since one value may decide whether the next is read. */
  isOutdated(): boolean {
    for (const source of this.sources) {
      if (this.state !== 'doubtful') break;
      source.settle?.();
    }
    if (this.state === 'doubtful') this.state = 'fresh';
    return this.state === 'outdated';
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
    observer.state = 'fresh';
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

  constructor(tracker: Tracker) {
    this.#tracker = tracker;
  }

  get isWatched(): boolean {
    return this.#sources.size > 0;
  }

  read(key?: Key): void {
    const reading = this.#tracker.current;
    if (reading) (this.#sources.get(key) ?? new Source(this.#sources, key)).readBy(reading);
  }

  changed(key?: Key): void {
    if (this.isWatched) this.#sources.get(key)?.notify('outdated');
  }
}
