import { setTimeout as sleep } from 'node:timers/promises';
import { WorldInUse, openDatabase, type Database } from '@applejack/storage';
import type { Logger } from '../log.ts';
import { siteOf, type Keeping } from './sites.ts';

const DAY_MS = 86_400_000;
const STANDBY_POLL_MS = 250;

interface Signals {
  /** Given for a standby, which waits until it is aborted. */
  readonly standby: AbortSignal | undefined;
  readonly giveUp: AbortSignal;
}

/** Opens a town's world for writing. */
export async function openWorld(
  keeping: Keeping,
  log: Logger,
  { standby, giveUp }: Signals,
): Promise<Database> {
  const site = siteOf(keeping);
  const { journalDays, checkpointEntries } = keeping.storage;
  const tell =
    (level: 'info' | 'warn') =>
    (message: string): void =>
      log({ level, module: 'storage', message });
  const options = {
    isStandby: standby !== undefined,
    signal: giveUp,
    checkpointEntries,
    onNews: tell('warn'),
    journalKeptMs: journalDays === 'forever' ? undefined : journalDays * DAY_MS,
  };

  for (let isFirstTry = true; ; isFirstTry = false) {
    try {
      return await openDatabase(site, options);
    } catch (error) {
      if (!standby || !(error instanceof WorldInUse)) throw error;
      if (isFirstTry) tell('info')(`Standing by for ${site.name}`);
      await sleep(STANDBY_POLL_MS, undefined, { signal: standby });
    }
  }
}
