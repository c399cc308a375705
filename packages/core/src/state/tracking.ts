import type { Signal } from '../api/views.ts';

// A full town has a million dependencies, and waiting for memory is most of what they cost. So they are
// linked lists, which a change can follow, and a rerun can keep, without touching anything else.

export type Key = string | number | undefined;

/** That one observer depends on one source. It is in a list of each. */
class Link {
  readonly source: Source;
  readonly observer: Observer;
  /** Among the observer's, which are in the order of reading. */
  next: Link | undefined;
  /** Among the source's. */
  before: Link | undefined;
  after: Link | undefined;
  /** While its observer runs: the source's `running` before it. */
  outer: Link | undefined;
  /** While its observer runs: only the last run has read the source so far. */
  isSpare = false;

  constructor(source: Source, observer: Observer) {
    this.source = source;
    this.observer = observer;
    this.before = source.last;
    if (source.last) source.last.after = this;
    else source.first = this;
    source.last = this;
  }

  cut(): void {
    const { source, before, after } = this;
    if (before) before.after = after;
    else source.first = after;
    if (after) after.before = before;
    else source.last = before;
    if (!source.first) source.onUnwatched();
  }
}

/** Something that observers depend on, for as long as any do. */
export class Source {
  first: Link | undefined;
  last: Link | undefined;
  /** The link of the innermost running observer that has one. */
  running: Link | undefined;

  /** For a computed value: computes it again if need be, and calls `confirm` if it has changed. */
  settle(): void {
    // Any other source has said at once that it changed.
  }

  onUnwatched(): void {
    // Only one that is kept somewhere has anything to release.
  }

  /** Tells the observers that it has changed, or only that it may have. */
  notify(state: 'doubtful' | 'outdated', isUrgent: boolean): void {
    for (let link = this.first; link; link = link.after) {
      const { observer } = link;
      const isNews = observer.state === 'fresh' || observer.state === 'settling';
      if (observer.state !== 'outdated') observer.state = state;
      observer.onChange(isNews, isUrgent);
    }
  }

  /** The observers were notified when it came into doubt. */
  confirm(): void {
    for (let link = this.first; link; link = link.after)
      if (link.observer.state !== 'fresh') link.observer.state = 'outdated';
  }
}

/** A computation that remembers what it read, and is notified when any of that may have changed. It may be a source too. */
export abstract class Observer extends Source {
  sources: Link | undefined;
  /** It is doubtful when only the inputs of computed values that it read have changed. */
  state: 'fresh' | 'doubtful' | 'settling' | 'outdated' = 'outdated';

  /** `isNews` is false if it has been notified already. `isUrgent` is the tracker's. */
  abstract onChange(isNews: boolean, isUrgent: boolean): void;

  /** Settles any doubt. It goes in the order of reading, since one value may decide whether the next is read. */
  isOutdated(): boolean {
    if (this.state !== 'doubtful') return this.state === 'outdated';
    this.state = 'settling';
    for (let link = this.sources; link && this.#isSettling(); link = link.next)
      link.source.settle();
    this.state = this.#isSettling() ? 'fresh' : 'outdated';
    return this.state === 'outdated';
  }

  forget(): void {
    const { sources } = this;
    this.sources = undefined;
    for (let link = sources; link; link = link.next) link.cut();
  }

  #isSettling(): boolean {
    return this.state === 'settling';
  }
}

/** An observer that calls a function at every change. */
export class Listener extends Observer {
  readonly #listen: () => void;

  constructor(listen: () => void) {
    super();
    this.#listen = listen;
  }

  onChange(): void {
    this.#listen();
  }
}

/** One run of an observer. What it reads takes the place of what the last run read, and most of that is the same. */
class Reading {
  readonly observer: Observer;
  /** What the last run read next, for as long as this one has read the same. */
  #expected: Link | undefined;
  #latest: Link | undefined;
  #spares: Link[] | undefined;

  constructor(observer: Observer) {
    this.observer = observer;
    this.#expected = observer.sources;
  }

  /** The source that is likely to be read next. To ask it is quicker than to look one up. */
  get expected(): Source | undefined {
    return this.#expected?.source;
  }

  add(source: Source): void {
    const expected = this.#expected;
    if (expected?.source === source) {
      this.#expected = expected.next;
      this.#latest = enter(expected);
      return;
    }
    if (source.running?.observer === this.observer && !source.running.isSpare) return;
    if (expected) this.#spareTheRest();
    const { running } = source;
    const link =
      running?.observer === this.observer ? running : enter(new Link(source, this.observer));
    link.isSpare = false;
    this.#append(link);
    this.#latest = link;
  }

  end(): void {
    let unread = this.#expected;
    this.#append(undefined);
    const spares = this.#spares?.filter(({ isSpare }) => isSpare);
    for (let link = this.observer.sources; link; link = link.next) leave(link);
    spares?.forEach(leave);
    spares?.forEach((link) => link.cut());
    for (; unread; unread = unread.next) unread.cut();
  }

  #append(link: Link | undefined): void {
    if (this.#latest) this.#latest.next = link;
    else this.observer.sources = link;
  }

  #spareTheRest(): void {
    const spares: Link[] = (this.#spares = []);
    for (let link = this.#expected; link; link = link.next) {
      link.isSpare = true;
      spares.push(enter(link));
    }
    this.#expected = undefined;
  }
}

function enter(link: Link): Link {
  link.outer = link.source.running;
  return (link.source.running = link);
}

function leave(link: Link): void {
  link.source.running = link.outer;
  link.outer = undefined;
}

/** Knows which observer is reading right now. */
export class Tracker {
  current: Reading | undefined;
  /** While it is set, a change reaches even the observers behind a computed value that is in doubt already. */
  isUrgent = false;

  track<T>(observer: Observer, read: () => T): T {
    const outer = this.current;
    const reading = (this.current = new Reading(observer));
    observer.state = 'fresh';
    try {
      return read();
    } finally {
      this.current = outer;
      reading.end();
    }
  }
}

/** One key of a topic. It is in `sources` until its last observer has gone. */
class TopicKey extends Source {
  readonly key: Key;
  readonly sources: Map<Key, Source>;

  constructor(sources: Map<Key, Source>, key: Key) {
    super();
    this.key = key;
    this.sources = sources.set(key, this);
  }

  override onUnwatched(): void {
    this.sources.delete(this.key);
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
    if (!reading) return;
    const { expected } = reading;
    const sources = this.#sources;
    if (expected instanceof TopicKey && expected.sources === sources && expected.key === key)
      reading.add(expected);
    else reading.add(sources.get(key) ?? new TopicKey(sources, key));
  }

  changed(key?: Key): void {
    if (this.isWatched) this.#sources.get(key)?.notify('outdated', this.#tracker.isUrgent);
  }
}
