import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineTable, defineView, type RowOf, type TableOf } from '../../index.ts';
import { ada, bootShop } from '../../boot/town.fixture.ts';

const IDS = [...'abcde'];
const KEYS = [0, 1, 2];
const Cars = defineTable({
  name: 'shop.cars',
  row: z.object({ id: z.string(), owner: z.int().nullable(), plate: z.int().nullable() }),
  indexes: { owner: ({ owner }) => owner, plate: { key: ({ plate }) => plate, unique: true } },
});
const Owned = defineView({ name: 'shop.owned', output: z.array(Cars.row) });

type Car = RowOf<typeof Cars>;
type Step = { put: Car } | { delete: string } | Transaction;
type Transaction = { steps: Step[]; fails: boolean };

const anyKey = fc.constantFrom(null, ...KEYS);
const { transaction: anyTransaction } = fc.letrec<{ step: Step; transaction: Transaction }>(
  (tie) => ({
    step: fc.oneof(
      { maxDepth: 3 },
      {
        weight: 4,
        arbitrary: fc.record({
          put: fc.record({ id: fc.constantFrom(...IDS), owner: anyKey, plate: anyKey }),
        }),
      },
      fc.record({ delete: fc.constantFrom(...IDS) }),
      tie('transaction'),
    ),
    transaction: fc.record({
      steps: fc.array(tie('step'), { maxLength: 5 }),
      fails: fc.constantFrom(false, false, true),
    }),
  }),
);
const anyHistory = fc.array(
  fc.tuple(anyTransaction, fc.constantFrom('go on', 'flush', 'flush', 'crash', 'restart')),
  { minLength: 5, maxLength: 15 },
);

/** The model is a list in order of id, which is never changed in place. */
const without = (model: Car[], id: string) => model.filter((car) => car.id !== id);
const ownedBy = (model: Car[], owner: number) => model.filter((car) => car.owner === owner);

function expectSame(cars: TableOf<typeof Cars>, model: Car[]) {
  expect([cars.all(), cars.size()]).toEqual([model, model.length]);
  expect(IDS.map(cars.get)).toEqual(IDS.map((id) => model.find((car) => car.id === id)));
  for (const index of ['owner', 'plate'] as const) {
    const groups = KEYS.map((key) => model.filter((car) => car[index] === key));
    expect(
      KEYS.map((key) => [cars.find(index, key), cars.findOne(index, key), cars.count(index, key)]),
    ).toEqual(groups.map((group) => [group, group[0], group.length]));
    expect(cars.keys(index)).toEqual(KEYS.filter((key) => groups[key]?.length));
  }
}

test('tables, indexes, savepoints, a view and the journal agree with a plain list', async () => {
  const holds = fc.asyncProperty(anyHistory, async (history) => {
    const { game, shop } = await bootShop(({ store, views }) => {
      const table = store.open(Cars);
      views.provide(Owned, () => table.find('owner', 0));
    });
    const cars = () => shop().store.open(Cars);
    const undo = new Error('undo');

    function apply(model: Car[], step: Step): Car[] {
      if ('delete' in step) {
        expect(cars().delete(step.delete)).toBe(model.some(({ id }) => id === step.delete));
        return without(model, step.delete);
      }
      if ('put' in step) {
        const others = without(model, step.put.id);
        if (!others.some(({ plate }) => plate !== null && plate === step.put.plate)) {
          cars().put(step.put);
          return [...others, step.put].sort((a, b) => a.id.localeCompare(b.id));
        }
        expect(() => cars().put(step.put)).toThrow('unique index');
        return model;
      }
      try {
        return shop().store.transact('test', () => {
          const changed = step.steps.reduce(apply, model);
          expectSame(cars(), changed);
          if (step.fails) throw undo;
          return changed;
        });
      } catch (error) {
        if (error !== undo) throw error;
        return model;
      }
    }

    let model: Car[] = [];
    let stored = model;
    let watch = await game.as(ada).watch(Owned);
    for (const [transaction, next] of history) {
      model = apply(model, transaction);
      expectSame(cars(), model);
      if (next === 'go on') continue;
      if (next === 'crash') model = stored;
      stored = model;
      if (next === 'flush') await game.advance(0);
      else {
        await game[next]();
        watch = await game.as(ada).watch(Owned);
      }
      expectSame(cars(), model);
      expect(watch.updates.at(-1)).toEqual({ ok: true, value: ownedBy(model, 0) });
    }
    await game.stop();
    expect(game.journal.map(({ sequence }) => sequence)).toEqual(
      game.journal.map((_, index) => index + 1),
    );
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});
