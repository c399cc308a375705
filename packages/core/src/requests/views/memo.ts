import { Observer, Topic, type Key, type Tracker } from '../../state/tracking.ts';

interface Entry<T> {
  readonly observer: Observer;
  /** Absent while it is out of date. */
  result?: { readonly value: T };
}

/** Shares `compute`'s results among observers. Each is kept for as long as one depends on it. */
export function memo<T>(tracker: Tracker, compute: (key: string) => T): (key: string) => T {
  const entries = new Map<Key, Entry<T>>();
  const topic = new Topic(tracker, (key) => {
    const entry = entries.get(key);
    entries.delete(key);
    entry?.observer.forget();
  });

  function create(key: string): Entry<T> {
    const entry: Entry<T> = {
      observer: new Observer(() => {
        entry.result = undefined;
        topic.changed(key);
      }),
    };
    entries.set(key, entry);
    return entry;
  }

  return (key) => {
    topic.read(key);
    const entry = entries.get(key) ?? create(key);
    entry.result ??= { value: tracker.track(entry.observer, () => compute(key)) };
    return entry.result.value;
  };
}
