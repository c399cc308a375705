import { setTimeout as sleep } from 'node:timers/promises';
import type { Storage } from '@applejack/core/host';
import {
  WorldInUse,
  openDatabase,
  saveState,
  sqliteSite,
  type Database,
  type Site,
} from '@applejack/storage';
import type { Logger } from '../log.ts';
import { backupFile, siteOf, type Keeping } from './sites.ts';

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
      const database = await openDatabase(site, options);
      return {
        ...database,
        storage: savingBeforeMigrations(database.storage, site, keeping, tell('info')),
      };
    } catch (error) {
      if (!standby || !(error instanceof WorldInUse)) throw error;
      if (isFirstTry) tell('info')(`Standing by for ${site.name}`);
      await sleep(STANDBY_POLL_MS, undefined, { signal: standby });
    }
  }
}

/** Nothing is acknowledged meanwhile, so the backup is exactly the world before the migration. */
function savingBeforeMigrations(
  storage: Storage,
  site: Site,
  keeping: Keeping,
  tell: (message: string) => void,
): Storage {
  return {
    load: (receive) => storage.load(receive),
    readTopic: (topic, lastSequence, limit) => storage.readTopic(topic, lastSequence, limit),
    scan: (scan) => storage.scan(scan),
    async append(group): Promise<void> {
      if (group.migrates) {
        const file = backupFile(keeping, 'before-migration');
        tell(`Saving ${file} before migrating ${group.migrates.join(', ')}`);
        await saveState(site, sqliteSite(file));
      }
      await storage.append(group);
    },
  };
}
