import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineTable } from '../../index.ts';
import { Stock, bootShop } from '../../boot/town.fixture.ts';

const Notes = defineTable({
  name: 'shop.notes',
  row: z.object({ id: z.string(), note: z.unknown() }),
});
const Plates = defineTable({
  name: 'shop.plates',
  row: z.object({ id: z.string(), plate: z.string().nullable(), year: z.int() }),
  indexes: { year: ({ year }) => year, plate: { key: ({ plate }) => plate, unique: true } },
});

test('a row is a deeply frozen copy, and still is after a restart', async () => {
  const { game, change, shop, store } = await bootShop();
  const notes = store.open(Notes);
  const note = { tags: ['red'] };
  change(() => notes.put({ id: 'a', note }));
  note.tags.push('green');
  const before = notes.get('a');
  await game.restart();
  for (const row of [before, shop().store.open(Notes).get('a')]) {
    expect(row).toEqual({ id: 'a', note: { tags: ['red'] } });
    expect(row).toSatisfy((it) => [it, it.note, it.note.tags].every(Object.isFrozen));
  }
});

const loop: unknown[] = [];
loop.push(loop);

test.each(
  [
    [NaN, 'note is NaN'],
    [[Infinity], 'note[0] is Infinity'],
    [{ at: new Date(0) }, 'note.at is a Date'],
    [new Map(), 'note is a Map'],
    [1n, 'note is bigint'],
    [[undefined], 'note[0] is undefined'],
    [() => 1, 'note is function'],
    [Object.create(Object.create(null)), 'note is an object with a prototype'],
    [JSON.parse('{"__proto__": 1}'), 'note.__proto__ is a reserved key'],
    [loop, 'nested more than 64 levels'],
  ].map(([note, message]) => ({ note, message })),
)('what disk would not give back is refused at put: $message', async ({ note, message }) => {
  const { change, store } = await bootShop();
  const notes = store.open(Notes);
  expect(() => change(() => notes.put({ id: 'a', note }))).toThrow(message);
  expect(notes.size()).toBe(0);
});

test('-0 and an undefined field are stored as disk would give them back', async () => {
  const { change, stock } = await bootShop();
  change(() => stock.put({ id: 'a', count: -0, shelf: undefined }));
  expect(stock.get('a')).toStrictEqual({ id: 'a', count: 0 });
});

test('a row must fit its schema, and have an id that SQL can hold', async () => {
  const { add, change, stock } = await bootShop();
  expect(() => change(() => stock.put({ id: 'a', count: 0.5 }))).toThrow(
    'The row of shop.stock does not fit its schema. count:',
  );
  for (const id of ['', 'a\0b', '\ud800', 'a'.repeat(513)])
    expect(() => change(() => add(id))).toThrow('needs an id');
  for (const id of ['🍎', '__proto__', 'a'.repeat(512)]) change(() => add(id));
  expect(stock.size()).toBe(3);
});

test('a table is opened outside transactions, from one definition', async () => {
  const { change, stock, store } = await bootShop();
  expect(store.open(Stock)).toBe(stock);
  expect(() => store.open({ ...Stock })).toThrow('two definitions of the table shop.stock');
  expect(() => change(() => store.open(Notes))).toThrow('inside a transaction');
});

test('a unique index refuses a second row and changes nothing, but any number may have no key', async () => {
  const { change, store } = await bootShop();
  const plates = store.open(Plates);
  change(() => {
    for (const id of ['x', 'y']) plates.put({ id, plate: null, year: 9 });
    plates.put({ id: 'a', plate: 'AB', year: 1 });
    plates.put({ id: 'a', plate: 'AB', year: 10 });
    expect(() => plates.put({ id: 'b', plate: 'AB', year: 3 })).toThrow(
      'The unique index shop.plates.plate has "AB" for row a, so row b cannot.',
    );
  });
  expect([plates.keys('year'), plates.keys('plate')]).toEqual([[9, 10], ['AB']]);
  change(() => [plates.delete('a'), plates.put({ id: 'b', plate: 'AB', year: 3 })]);
  expect(plates.findOne('plate', 'AB')?.id).toBe('b');
});

test('the tables of an absent module are kept, with no need of its code', async () => {
  const { game, add, change } = await bootShop();
  change(add);
  await game.restart({ modules: [] });
  await game.restart();
  expect(game.kernel.snapshot()['shop.stock']).toEqual([{ id: 'apple', count: 1 }]);
});

test('a row that is too long to be stored is refused when it is put', async () => {
  const { change, stock } = await bootShop();
  const row = { id: 'apple', count: 1, shelf: 'x'.repeat(80_000_000) };
  expect(() => change(() => stock.put(row))).toThrow('longer than 80000000 characters');
});
