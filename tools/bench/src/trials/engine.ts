import { ApiKeys, RunEngine } from '@applejack/accounts';
import { AdjustAnyCash, Economy } from '@applejack/economy';
import { World } from '@applejack/world';
import { z } from 'zod';
import { exchange } from '../parent.ts';
import { expectCount, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { serve, writeTown } from './town.ts';

const Expected = z.array(
  z.object({ characterId: z.string(), x: z.number(), y: z.number(), paid: z.int() }),
);

/** Serves one engine, and gives the share of a core that all this process's threads took. */
export async function engine(task: Task): Promise<unknown> {
  await writeTown(task.folder, { world: { space: 'engine' } });
  const { kernel, url } = await serve(task.folder);
  const { economy, keys, world } = kernel.services.resolve({
    economy: Economy,
    keys: ApiKeys,
    world: World,
  });
  const scope = { name: 'Engine', permissions: [RunEngine.name, AdjustAnyCash.name] };
  const { key } = await keys.create({ kind: 'admin-token', id: 'admin' }, scope);
  await exchange({ url, token: key });

  return profiled(task, async () => {
    const [startedMs, cpuBefore] = [performance.now(), process.cpuUsage()];
    const told = await exchange('started');
    const { user, system } = process.cpuUsage(cpuBefore);
    const value = (user + system) / 1000 / (performance.now() - startedMs);
    const right = Expected.parse(told).filter(({ characterId, x, y, paid }) => {
      const at = world.positionOf(characterId);
      return Math.hypot(at.x - x, at.y - y) < 0.01 && economy.cashOf(characterId) >= paid;
    });
    expectCount(
      'Characters with the place and the pay that they were sent',
      right.length,
      task.size,
    );
    return { value };
  });
}
