import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '@applejack/storage';
import type { Logger } from '../log.ts';
import { fingerprintTown } from '../reload/reloader.ts';
import type { Environment } from '../town/settings-file.ts';
import { readTown, type Town } from '../town/town.ts';
import { openWorld, type Signals } from './open-world.ts';

interface Reading {
  readonly town: Town;
  /** Taken before the reading, so that no later save is missed. */
  readonly fingerprints: Awaited<ReturnType<typeof fingerprintTown>>;
}

/** Opens a town's world, and gives its files as they are then, however long a standby has waited. */
export async function openTown(
  folder: string,
  environment: Environment,
  loggerFor: (town: Town) => Logger,
  signals: Signals,
): Promise<Reading & { readonly database: Database }> {
  const read = async (): Promise<Reading> => ({
    fingerprints: await fingerprintTown(resolve(folder)),
    town: await readTown(folder, environment),
  });

  for (let reading = await read(); ;) {
    const { town } = reading;
    const { database, hasWaited } = await openWorld(town, loggerFor(town), signals);
    try {
      if (hasWaited) reading = await read();
    } catch (error) {
      await database.abandon();
      throw error;
    }
    if (isDeepStrictEqual(reading.town.storage, town.storage)) return { ...reading, database };
    await database.abandon();
  }
}
