import { once } from 'node:events';
import { resolve } from 'node:path';
import { BadInput } from '@applejack/core';
import { startTown, type RunningTown } from '@applejack/server';
import { webRoot } from '@applejack/web';
import { say } from './terminal.ts';
import { reportServing } from './watchdog/parent-link.ts';

export interface StartFlags {
  readonly port?: number;
  readonly host?: string;
  readonly standby?: boolean;
}

/** Serves until a signal comes, or until storage fails. */
export async function start(
  folder: string,
  { standby, ...options }: StartFlags,
  onServing?: (town: RunningTown) => Promise<void>,
): Promise<void> {
  // The handlers stay, since a terminal and a parent process may each pass on the same interrupt.
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'])
    process.on(signal, () => interrupt.abort());
  const signalled = once(interrupt.signal, 'abort').then(() => undefined);
  const town = await startTown({
    folder,
    webRoot,
    ...options,
    standby: standby ? interrupt.signal : undefined,
  }).catch((error: unknown) => {
    if (!interrupt.signal.aborted) throw error;
  });
  if (!town) return;
  reportServing(town.url);
  const what = town.name === undefined ? resolve(folder) : `${town.name} (${resolve(folder)})`;
  say(`Applejack is serving ${what} at ${town.url}\nThe console for staff: ${town.url}/admin`);
  if (town.ownerLink)
    say(`To become its owner, open this link and sign up. It works once.\n${town.ownerLink}`);
  await onServing?.(town).catch(async (error: unknown) => {
    await town.stop();
    throw error;
  });

  const failure = await Promise.race([signalled, town.storageFailure]);
  await town.stop();
  if (failure)
    throw new BadInput(
      `${failure.message}\nThe server has stopped. All that it acknowledged is saved.`,
    );
  say('Stopped. Everything is saved.');
}
