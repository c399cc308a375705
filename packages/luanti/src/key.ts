import { ApiKeys } from '@applejack/accounts';
import { BadInput } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { readIfThere, writePrivately } from './files.ts';

/** `world.report` lets it read the map of any instance. */
const PERMISSIONS = ['accounts.run-engine', 'world.report'];

/** Leaves a live key in the file: the one that is there, or else a new one. */
export async function keepKey(kernel: Kernel, file: string): Promise<void> {
  const keys = kernel.services.getRequiredService(ApiKeys);
  const kept = (await readIfThere(file))?.toString();
  if (kept && (await keys.authenticate(kept))) return;
  const { key } = await kernel.outsideReload(() =>
    keys.create({ kind: 'admin-token', id: 'admin' }, { name: 'Luanti', permissions: PERMISSIONS }),
  );
  if (!(await kernel.durable())) throw new BadInput("Luanti's key could not be stored.");
  await writePrivately(file, key);
}
