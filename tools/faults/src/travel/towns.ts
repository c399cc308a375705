import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECKPOINT_ENTRIES, STILL_LIFE } from '../witness.ts';

export const WORLDS = ['north', 'east', 'south'];
export const PLACE = 'quay';
export const FARE = 3;
export const ITEM = 'wire';

const CONTENT = {
  'world.places': { [PLACE]: { label: 'Quay', x: 10, y: 10, width: 2, height: 2 } },
  items: { [ITEM]: { name: 'Wire', weight: 0, stackLimit: 5 } },
};

/** Reads everything that the bots count, at one moment, from those who are away too. */
const CENSUS = `
import { Characters, CharactersModule, Travellers } from '@applejack/characters';
import { Plugin, Views, defineView } from '@applejack/core';
import { Economy, EconomyModule, MINT } from '@applejack/economy';
import { Inventory, InventoryModule, carriedId, claimBoxId } from '@applejack/inventory';
import { z } from 'zod';

export default class Census extends Plugin {
  manifest = { id: 'census', displayName: 'Census', version: '1.0.0', author: 'Applejack', requiresFrameworkVersion: '*' };
  dependsOn = [CharactersModule, EconomyModule, InventoryModule];

  initialize(services) {
    const { characters, economy, inventory, travellers, views } = services.resolve({
      characters: Characters, economy: Economy, inventory: Inventory, travellers: Travellers, views: Views,
    });
    views.provide(defineView({ name: 'census.all', actor: 'any', output: z.unknown() }), () => ({
      supply: Math.abs(economy.balanceOf(MINT)),
      characters: characters.all().map(({ id }) => ({
        id,
        isHere: !travellers.isAway(id),
        cash: economy.cashOf(id),
        items: inventory.countOf(carriedId(id), '${ITEM}') + inventory.countOf(claimBoxId(id), '${ITEM}'),
      })),
    }));
  }
}`;

/** A bare town in a temporary folder, with a route to each of the other worlds. */
export async function makeWorld(url: string, world: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'applejack-faults-'));
  for (const name of ['content', 'plugins']) await mkdir(join(folder, name));
  const routes = WORLDS.filter((to) => to !== world).map((to): [string, object] => [
    to,
    { place: PLACE, world: to, arrival: PLACE, fare: FARE },
  ]);
  const settings = {
    ...STILL_LIFE,
    server: { pluginDeadlineSeconds: 600 },
    core: { commandsPerSecond: 100_000 },
    economy: { startingCash: 1_000_000 },
    inventory: { startingItems: { [ITEM]: 10 } },
    storage: { url, world, checkpointEntries: CHECKPOINT_ENTRIES, backupHours: 'never' },
    travel: { routes: Object.fromEntries(routes) },
  };
  await writeFile(join(folder, 'applejack.yaml'), JSON.stringify(settings));
  await writeFile(join(folder, 'plugins', 'census.js'), CENSUS);
  await writeFile(join(folder, 'content', 'town.json'), JSON.stringify(CONTENT));
  return folder;
}
