import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowMap } from './row-map.ts';

const id = fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f', '\uffff', '😀');
const step = fc.oneof(
  fc.record({ load: fc.array(id), isSorted: fc.boolean() }),
  fc.record({ set: id }),
  fc.record({ delete: id }),
  fc.record({ get: id }),
  fc.record({ values: fc.constant(true) }),
);

test('it answers as a map of frozen rows does, in whatever order they were loaded', () => {
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const [rows, model] = [new RowMap(), new Map()];
    let count = 0;
    const rowOf = (key) => ({ id: key, parts: [count++] });
    for (const each of steps) {
      if (each.load) {
        const loaded = (each.isSorted ? each.load.toSorted() : each.load).map(rowOf);
        rows.load(loaded);
        for (const row of loaded) model.set(row.id, row);
      } else if (each.set) {
        const row = Object.freeze({ id: each.set, parts: Object.freeze([count++]) });
        rows.set(row);
        model.set(row.id, row);
      } else if (each.delete) {
        rows.delete(each.delete);
        model.delete(each.delete);
      } else {
        const found = each.values ? [...rows.values()] : [rows.get(each.get) ?? []].flat();
        const expected = [...model.values()].filter((row) => each.values || row.id === each.get);
        expect(new Set(found)).toEqual(new Set(expected));
        expect(found.filter((row) => !Object.isFrozen(row.parts))).toEqual([]);
      }
      const scanned = [];
      rows.scan((row) => scanned.push(row));
      expect([rows.size, scanned.length]).toEqual([model.size, model.size]);
      expect(new Set(scanned)).toEqual(new Set(model.values()));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
