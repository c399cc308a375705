import { Inventory, carriedId } from '@applejack/inventory';
import { expectCount, type Sample, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { ITEMS, citizen, serve } from './town.ts';

/**
 * From calling `startTown` to having read one citizen's stacks, so that indexes which are built on
 * first use count too. Loading the code is left out on both sides.
 */
export async function restart(task: Task): Promise<Sample> {
  const { kernel, value } = await profiled(task, async () => {
    const startedMs = performance.now();
    const { kernel: started } = await serve(task.folder);
    started.services
      .getRequiredService(Inventory)
      .contents(carriedId(citizen(started, 0).characterId));
    return { kernel: started, value: performance.now() - startedMs };
  });
  const peakMegabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  const inventory = kernel.services.getRequiredService(Inventory);
  let stacks = 0;
  for (let index = 0; index < task.size; index++)
    stacks += inventory.contents(carriedId(citizen(kernel, index).characterId)).length;
  expectCount('Stacks', stacks, task.size * ITEMS.length);
  return { value, peakMegabytes };
}
