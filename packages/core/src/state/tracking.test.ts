import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Listener, Topic, Tracker } from './tracking.ts';

const KEYS = ['a', 'b', 'c', 'd'];
const keys = fc.array(fc.constantFrom(...KEYS), { maxLength: 5 });
const run = fc.record({ before: keys, inner: fc.option(keys), after: keys });

test('an observer hears of just what it read last, also when another read in the middle', () => {
  const property = fc.property(fc.array(run, { minLength: 1 }), (runs) => {
    const tracker = new Tracker();
    const topic = new Topic(tracker);
    let heard: string[] = [];
    const outer = new Listener(() => heard.push('outer'));
    const nested = new Listener(() => heard.push('nested'));
    const read = (list: string[]) => list.forEach((key) => topic.read(key));
    let nestedKeys: string[] = [];

    for (const { before, inner, after } of runs) {
      tracker.track(outer, () => {
        read(before);
        if (inner) tracker.track(nested, () => read((nestedKeys = inner)));
        read(after);
      });
      for (const key of KEYS) {
        heard = [];
        topic.changed(key);
        expect(heard.sort()).toEqual([
          ...(nestedKeys.includes(key) ? ['nested'] : []),
          ...([...before, ...after].includes(key) ? ['outer'] : []),
        ]);
      }
    }
    outer.forget();
    nested.forget();
    expect(topic.isWatched).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
