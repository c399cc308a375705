import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Accounts } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import { Random, Store } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { Inventory, carriedId } from '@applejack/inventory';
import Database from 'better-sqlite3';
import type { Task } from '../task.ts';
import { keepPaying, seatPairs } from './payments.ts';
import { ITEMS, citizen, nameOf, serve, writeTown } from './town.ts';

const CITIZENS_A_COMMIT = 100;

async function forEachCitizen(
  kernel: Kernel,
  count: number,
  change: (index: number) => void,
): Promise<void> {
  const store = kernel.services.getRequiredService(Store);
  let written = kernel.durable();
  for (let first = 0; first < count; first += CITIZENS_A_COMMIT) {
    store.transact('bench.seed', () => {
      for (let index = first; index < Math.min(first + CITIZENS_A_COMMIT, count); index++)
        change(index);
    });
    // The disk works on one commit while the next is made.
    await written;
    written = kernel.durable();
  }
}

/** A town of `size` accounts, each with one character and its cash. */
export async function seedCitizens({ folder, size }: Task): Promise<void> {
  await writeTown(folder);
  const town = await serve(folder);
  const { services } = town.kernel;
  const accounts = services.getRequiredService(Accounts);
  const characters = services.getRequiredService(Characters);
  const random = services.getRequiredService(Random);
  await forEachCitizen(town.kernel, size, (index) => {
    const accountId = random.id();
    accounts.admit({ accountId, name: `account${index}` });
    characters.create(accountId, nameOf(index));
  });
  await town.stop();
}

/** Gives each citizen a stack of every item. */
export async function seedStacks({ folder, size }: Task): Promise<void> {
  const town = await serve(folder);
  const inventory = town.kernel.services.getRequiredService(Inventory);
  await forEachCitizen(town.kernel, size, (index) => {
    const container = carriedId(citizen(town.kernel, index).characterId);
    for (const item of ITEMS) inventory.add(container, { item, count: 3 }, 'bench.seed');
  });
  await town.stop();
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
