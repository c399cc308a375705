import { join } from 'node:path';
import { SelectCharacter } from '@applejack/characters/contract';
import { Client } from '@applejack/client';
import { EventBus } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import type { RunningTown } from '@applejack/server';
import { startCluster } from '@applejack/test-cluster/cluster';
import { Arrived, Depart } from '@applejack/travel';
import { expectCount, type Sample, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { ITEMS, serve, signUp, writeTown } from './town.ts';

const CASH = 1234;
const WARM_UP_COUNT = 20;
const PLACES = { 'world.places': { quay: { label: 'Quay', x: 0, y: 0, width: 4, height: 4 } } };

/** `north` is the world w0, and `south` is w1. */
async function ferry(south: RunningTown, north: RunningTown, task: Task): Promise<Sample> {
  const { characterId, token } = await signUp(south.kernel, 0);
  const { economy, inventory } = south.kernel.services.resolve({
    economy: Economy,
    inventory: Inventory,
  });
  economy.pay(characterId, CASH, 'bench');
  for (const item of ITEMS) inventory.add(carriedId(characterId), { item, count: 5 }, 'bench');
  let onArrival = (): void => undefined;
  for (const { kernel } of [south, north])
    kernel.services.getRequiredService(EventBus).subscribe(Arrived, () => onArrival());
  let client = new Client({ url: south.url, token });
  await client.run(SelectCharacter, { characterId });

  /** What a browser does, but for loading the page. */
  async function cross(from: RunningTown, world: string): Promise<number> {
    const startedMs = performance.now();
    const arrived = new Promise<void>((resolve) => (onArrival = resolve));
    await client.run(Depart, { route: 'ferry' });
    await arrived;
    const { url, code } = await client.handOver(world);
    client = new Client({ url });
    await client.takeOver({ code, from: from.url });
    await client.run(SelectCharacter, { characterId });
    return performance.now() - startedMs;
  }
  const roundTrip = async (): Promise<number[]> => [
    await cross(south, 'w0'),
    await cross(north, 'w1'),
  ];

  for (let count = 0; count < WARM_UP_COUNT; count++) await roundTrip();
  const times: number[] = [];
  await profiled(task, async () => {
    for (const endMs = performance.now() + 2 * task.durationMs; performance.now() < endMs;)
      times.push(...(await roundTrip()));
  });
  expectCount('Cash after the journeys', economy.cashOf(characterId), CASH);
  expectCount(
    'Stacks after the journeys',
    inventory.allIn(carriedId(characterId)).length,
    ITEMS.length,
  );
  times.sort((a, b) => a - b);
  return {
    value: times[times.length >> 1] ?? NaN,
    worstMs: times.at(-1) ?? NaN,
    journeys: times.length,
  };
}

/** One character goes to and fro between two of the worlds. They all run in this process, on a PostgreSQL of its own. */
export async function journey(task: Task): Promise<Sample> {
  const database = await startCluster();
  process.on('exit', () => database.remove()).setMaxListeners(0);
  const towns: RunningTown[] = [];
  try {
    for (let index = task.size - 1; index >= 0; index--) {
      const folder = join(task.folder, `w${index}`);
      const storage = { url: database.url, world: `w${index}`, backupHours: 'never' };
      const route = { place: 'quay', arrival: 'quay', world: index ? 'w0' : 'w1' };
      await writeTown(folder, { storage, travel: { routes: { ferry: route } } }, PLACES);
      towns.unshift(await serve(folder));
    }
    const [north, south] = towns;
    if (!north || !south) throw new Error('A journey needs two worlds.');
    return await ferry(south, north, task);
  } finally {
    await Promise.all(towns.map((town) => town.stop()));
    database.remove();
  }
}
