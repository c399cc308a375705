import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from '@applejack/core';
import {
  WorldInUse,
  WorldMissing,
  makePrivate,
  openDatabase,
  type Database,
} from '@applejack/storage';
import type { Logger } from '../log.ts';
import { listBackups, pathsInBackups } from './backup-folder.ts';
import { findTraceOfPlay } from './played.ts';
import { journalKeptMs } from './settings.ts';
import { siteOf, type Keeping } from './sites.ts';

const STANDBY_POLL_MS = 250;

export interface Signals {
  /** Given for a standby, which waits until it is aborted. */
  readonly standby: AbortSignal | undefined;
  readonly giveUp: AbortSignal;
}

async function withAdvice(missing: WorldMissing, keeping: Keeping): Promise<BadInput> {
  const newest = (await listBackups(keeping)).find(
    ({ isWhole, label, atMs }) => isWhole && label !== 'rewound' && atMs <= Date.now(),
  );
  return new BadInput(
    [
      missing.message,
      'If the data was moved, or its disk is not mounted, put it back.',
      `To restore a backup: applejack restore ${newest ? `"${newest.path}"` : 'FILE'} "${keeping.folder}"`,
      `To start afresh: applejack new-world "${keeping.folder}"`,
    ].join('\n'),
    { cause: missing },
  );
}

/** Opens a town's world for writing. It makes one only if the town has never been played. */
export async function openWorld(
  keeping: Keeping,
  log: Logger,
  { standby, giveUp }: Signals,
): Promise<{ database: Database; hasWaited: boolean }> {
  const site = siteOf(keeping);
  const tell =
    (level: 'info' | 'warn') =>
    (message: string): void =>
      log({ level, module: 'storage', message });
  const options = {
    isStandby: standby !== undefined,
    signal: giveUp,
    checkpointEntries: keeping.storage.checkpointEntries,
    onNews: tell('warn'),
    journalKeptMs: journalKeptMs(keeping.storage),
  };

  for (let hasWaited = false, lastOutage = ''; ; hasWaited = true) {
    try {
      const traceOfPlay = await findTraceOfPlay(keeping);
      const database = await openDatabase(site, { ...options, traceOfPlay });
      await makePrivate((await pathsInBackups(keeping)).filter((path) => path.includes('.sqlite')));
      return { database, hasWaited };
    } catch (error) {
      if (error instanceof WorldMissing) throw await withAdvice(error, keeping);
      if (!standby || !(error instanceof WorldInUse)) throw error;
      if (!hasWaited) tell('info')(`Standing by for ${site.name}`);
      const outage = error.cause === undefined ? '' : error.message;
      if (outage && outage !== lastOutage) tell('warn')(outage);
      lastOutage = outage;
      await sleep(STANDBY_POLL_MS, undefined, { signal: standby });
    }
  }
}
