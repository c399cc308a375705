import { bootGame } from '@applejack/testing';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { BadInput, Store, type Migration, type Row, type TableDefinition } from '../../index.ts';
import { boom, bootShop, moduleOf } from '../../boot/town.fixture.ts';

const Priced = z.object({ id: z.string(), price: z.int() });
const addPrice: Migration = ({ count, ...row }) => ({ ...row, price: Number(count) * 10 });
const ORIGINAL = [
  { id: 'apple', count: 2 },
  { id: 'pear', count: 1 },
];

function shopWith<R extends Row, I extends string = never>(
  table: Omit<TableDefinition<R, I>, 'name'>,
) {
  const initialize = (services: { getRequiredService(token: typeof Store): Store }) =>
    void services.getRequiredService(Store).open({ name: 'shop.stock', ...table });
  return { modules: [moduleOf('shop', { initialize })] };
}

async function bootStocked() {
  const { game, change, stock } = await bootShop();
  change(() => ORIGINAL.map(stock.put));
  return { game, rows: () => game.kernel.snapshot()['shop.stock'] };
}

test('each migration runs once, in order, and may delete a row', async () => {
  const { game, rows } = await bootStocked();
  const first = vi.fn(addPrice);
  const second: Migration = (row) =>
    row.id === 'pear' ? null : { ...row, price: Number(row.price) + 1 };
  await game.restart(shopWith({ row: Priced, migrations: [first] }));
  await game.restart(shopWith({ row: Priced, migrations: [first, second] }));
  await game.crash();
  expect(rows()).toEqual([{ id: 'apple', price: 21 }]);
  expect(first).toHaveBeenCalledTimes(2);
});

test('a new table starts at the latest version', async () => {
  const game = await bootGame(shopWith({ row: Priced, migrations: [boom, boom] }));
  expect(game.kernel.snapshot()['core.tables']).toContainEqual(
    expect.objectContaining({ id: 'shop.stock', version: 2 }),
  );
});

test('a new field with a default needs no migration, and a dropped field is kept', async () => {
  const { game, rows } = await bootStocked();
  await game.restart(shopWith({ row: z.object({ id: z.string(), price: z.int().default(5) }) }));
  expect(rows()).toEqual(ORIGINAL.map((row) => ({ ...row, price: 5 })));
});

test.each([
  [
    'row pear of shop.stock cannot be opened. Migration 2 threw. boom',
    shopWith({ row: Priced, migrations: [addPrice, (row) => (row.id === 'pear' ? boom() : row)] }),
  ],
  ['row apple of shop.stock cannot be opened. Add a migration', shopWith({ row: Priced })],
  [
    'A migration may not change an id',
    shopWith({ row: Priced, migrations: [() => ({ id: 'plum', price: 1 })] }),
  ],
  [
    'The unique index shop.stock.only',
    shopWith({
      row: Priced,
      migrations: [addPrice],
      indexes: { only: { key: () => 1, unique: true } },
    }),
  ],
])('a failed upgrade stops the boot and changes nothing: %s', async (message, town) => {
  const { game, rows } = await bootStocked();
  await expect(game.restart(town)).rejects.toThrow(message);
  await game.restart(shopWith({ row: z.object({ id: z.string(), count: z.int() }) }));
  expect(rows()).toEqual(ORIGINAL);
});

test('a table from newer code is refused untouched', async () => {
  const { game } = await bootStocked();
  await game.restart(shopWith({ row: Priced, migrations: [addPrice] }));
  const entryCount = game.journal.length;
  const older = game.restart(shopWith({ row: Priced }));
  await expect(older).rejects.toBeInstanceOf(BadInput);
  await expect(older).rejects.toThrow('stored at version 1, but this code knows only version 0');
  expect(game.journal).toHaveLength(entryCount);
});
