import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Accounts } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import { Random } from '@applejack/core';
import type { JournalEntry, RowChange } from '@applejack/core/host';
import { Inventory, carriedId } from '@applejack/inventory';
import { openDatabase, sqliteSite } from '@applejack/storage';
import Database from 'better-sqlite3';
import type { Task } from '../task.ts';
import { keepPaying, seatPairs } from './payments.ts';
import { ITEMS, nameOf, serve, writeTown } from './town.ts';

const CITIZENS_A_GROUP = 2000;

/** One citizen's row changes, and the ids in them. */
interface Template {
  readonly json: string;
  readonly ids: RegExp;
}

const isChange = (value: unknown): value is RowChange => Array.isArray(value);

/** Makes the first citizen by the game's own services, and gives its rows. */
async function firstCitizen(folder: string, items: readonly string[]): Promise<Template> {
  const town = await serve(folder);
  const { services } = town.kernel;
  const accountId = services.getRequiredService(Random).id();
  services.getRequiredService(Accounts).admit({ accountId, name: 'account0' });
  const { id } = services.getRequiredService(Characters).create(accountId, nameOf(0));
  const inventory = services.getRequiredService(Inventory);
  for (const item of items) inventory.add(carriedId(id), { item, count: 3 }, 'bench.seed');
  const ids = [accountId, id, ...inventory.contents(carriedId(id)).map((stack) => stack.id)];
  const changes = Object.entries(town.kernel.snapshot()).flatMap(([table, rows]) =>
    rows
      .filter((row) => ids.some((each) => row.id.includes(each)))
      .map((row) => [table, row.id, row]),
  );
  await town.stop();
  return { json: JSON.stringify(changes), ids: new RegExp(ids.join('|'), 'g') };
}

function copyOf({ json, ids }: Template, index: number): RowChange[] {
  const prefix = index.toString(36).padStart(6, '0');
  const changes: unknown = JSON.parse(
    json
      .replace(ids, (id) => prefix + id.slice(prefix.length))
      .replace('account0', `account${index}`)
      .replace(nameOf(0), nameOf(index)),
  );
  return Array.isArray(changes) ? changes.filter(isChange) : [];
}

/** Journals copies of the first citizen's rows, which is many times quicker than making each. */
async function seed({ folder, size }: Task, items: readonly string[]): Promise<void> {
  await writeTown(folder);
  const template = await firstCitizen(folder, items);
  const database = await openDatabase(sqliteSite(join(folder, 'data', 'world.sqlite')));
  const { sequence, worldTimeMs } = await database.storage.load(() => undefined);
  for (let first = 1; first < size; first += CITIZENS_A_GROUP) {
    const length = Math.min(CITIZENS_A_GROUP, size - first);
    const entries = Array.from({ length }, (_, offset): JournalEntry => ({
      sequence: sequence + first + offset,
      worldTimeMs,
      realTimeMs: Date.now(),
      actor: { kind: 'system', id: 'bench' },
      reason: 'bench.seed',
      cause: null,
      facts: [],
      changes: copyOf(template, first + offset),
    }));
    await database.storage.append({ entries, worldTimeMs });
  }
  await database.close();
}

/** A town of `size` accounts, each with one character. */
export function seedCitizens(task: Task): Promise<void> {
  return seed(task, []);
}

/** The same, and each character has a stack of every item. */
export function seedStacks(task: Task): Promise<void> {
  return seed(task, ITEMS);
}

/** Lengthens the journal by a payment for each citizen. The town is still running when it is killed. */
export async function seedCrash({ folder, size }: Task): Promise<void> {
  const { kernel } = await serve(folder);
  await keepPaying(kernel, seatPairs(kernel, size, 1000), (paid) => paid >= size);
}

/** Puts a plain table of all its rows in place of the town's data. */
export async function seedPlainRows({ folder }: Task): Promise<void> {
  const town = await serve(folder);
  const rows = Object.values(town.kernel.snapshot()).flat();
  await town.stop();
  await rm(join(folder, 'data'), { recursive: true });
  const database = new Database(join(folder, 'rows.sqlite'));
  database.exec('create table rows (data text not null)');
  const insert = database.prepare('insert into rows values (?)');
  database.transaction(() => {
    for (const row of rows) insert.run(JSON.stringify(row));
  })();
  database.close();
}
