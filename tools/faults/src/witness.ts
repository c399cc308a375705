import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applejack } from './server-process.ts';

/** Checkpoints follow each other so closely that kills land inside them. */
export const CHECKPOINT_ENTRIES = 25;
const SLOW_NEED = { label: 'Need', emptiesInMinutes: 10_000 };
/** No bot collapses, however long the run. The bots count their cash, so there is no payday. */
export const STILL_LIFE = {
  needs: { kinds: { hunger: SLOW_NEED, thirst: SLOW_NEED } },
  jobs: { paydaySeconds: 86_400 },
};

/** A starter town in a temporary folder, with the witness plugin. */
export async function makeTown(
  storage: Readonly<Record<string, unknown>>,
  limits: 'default limits' | 'no limits' = 'no limits',
): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'applejack-faults-'));
  await applejack('init', folder);
  const isLimited = limits === 'default limits';
  const settings = {
    ...(isLimited
      ? {}
      : { server: { pluginDeadlineSeconds: 600 }, core: { commandsPerSecond: 100_000 } }),
    ...STILL_LIFE,
    storage: isLimited ? storage : { checkpointEntries: CHECKPOINT_ENTRIES, ...storage },
  };
  await writeFile(join(folder, 'applejack.yaml'), JSON.stringify(settings));
  await saveWitness(folder, 0);
  return folder;
}

/**
 * Its command changes three modules' tables at once, so a commit that is half done shows. Each of its
 * migrations adds one to every row, so one that is lost, half done or run twice shows too.
 */
export function saveWitness(folder: string, version: number): Promise<void> {
  const source = `
import { Commands, Plugin, Store, Views, defineCommand, defineTable, defineView } from '@applejack/core';
import { Economy, EconomyModule } from '@applejack/economy';
import { Inventory, InventoryModule, carriedId } from '@applejack/inventory';
import { z } from 'zod';

const migrations = Array.from({ length: ${version} }, () => (row) => ({ ...row, version: row.version + 1 }));
const Rows = defineTable({ name: 'witness.rows', row: z.object({ id: z.string(), count: z.int(), version: z.int() }), migrations });
const Swap = defineCommand({ name: 'witness.swap', description: 'Swap', input: z.object({ row: z.string() }) });
const Testimony = defineView({ name: 'witness.testimony', output: z.unknown() });

export default class Witness extends Plugin {
  manifest = { id: 'witness', displayName: 'Witness', version: '1.0.${version}', author: 'Applejack', requiresFrameworkVersion: '*' };
  dependsOn = [EconomyModule, InventoryModule];

  initialize(services) {
    const [rows, inventory] = [services.getRequiredService(Store).open(Rows), services.getRequiredService(Inventory)];
    const applesOf = (characterId) => inventory.countOf(carriedId(characterId), 'apple');
    services.getRequiredService(Commands).handle(Swap, ({ actor: { characterId }, input }) => {
      services.getRequiredService(Economy).pay(characterId, 1, 'a swap');
      if (applesOf(characterId)) inventory.consume(carriedId(characterId), { item: 'apple', count: 1 }, 'a swap');
      else inventory.add(carriedId(characterId), { item: 'apple', count: 1 }, 'a swap');
      const row = rows.get(characterId + input.row) ?? { id: characterId + input.row, count: 0, version: ${version} };
      rows.put({ ...row, count: row.count + 1 });
    });
    services.getRequiredService(Views).provide(Testimony, ({ actor: { characterId } }) => ({
      apples: applesOf(characterId),
      swaps: rows.all().reduce((sum, { id, count }) => sum + (id.startsWith(characterId) ? count : 0), 0),
      misversioned: rows.all().filter((row) => row.version !== ${version}).length,
    }));
  }
}`;
  return writeFile(join(folder, 'plugins', 'witness.js'), source);
}
