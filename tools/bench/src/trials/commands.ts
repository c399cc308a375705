import type { Sample, Task } from '../task.ts';
import { checkBalances, keepPaying, seatPairs } from './payments.ts';
import { profiled } from './profile.ts';
import { serve } from './town.ts';

const IN_FLIGHT = 1000;

/** 1,000 of the ledger's accounts pay 1,000 others, each with one payment in flight. */
export async function commands(task: Task): Promise<Sample> {
  const { kernel } = await serve(task.folder);
  const pairs = seatPairs(kernel, task.size, IN_FLIGHT);
  await kernel.durable();
  const payFor = async (durationMs: number): Promise<Sample> => {
    const startedMs = performance.now();
    const cpuBefore = process.cpuUsage();
    const paid = await keepPaying(kernel, pairs, () => performance.now() > startedMs + durationMs);
    const { user, system } = process.cpuUsage(cpuBefore);
    const value = (paid / (performance.now() - startedMs)) * 1000;
    return { value, cpuMicrosecondsEach: (user + system) / paid };
  };
  await payFor(task.durationMs / 4);
  const sample = await profiled(task, () => payFor(task.durationMs));
  checkBalances(kernel, pairs);
  return sample;
}
