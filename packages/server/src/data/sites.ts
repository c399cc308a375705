import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BadInput } from '@applejack/core';
import { Settings } from '@applejack/core/host';
import { postgresSite, sqliteSite, type Progress, type Site } from '@applejack/storage';
import { readSettings, type Environment } from '../town/settings-file.ts';
import { StorageConfig, type StorageSettings } from './settings.ts';

/** Where a town keeps its data. */
export interface Keeping {
  readonly folder: string;
  readonly storage: StorageSettings;
}

/** What the functions that copy or check a town's data take. */
export interface DataOptions {
  readonly progress?: Progress;
  /** The default is the process's. */
  readonly environment?: Environment;
}

/** Reads only the `storage` section, so that a town whose content is broken can still be backed up. */
export async function readKeeping(given: string, environment: Environment): Promise<Keeping> {
  const folder = resolve(given);
  return {
    folder,
    storage: new Settings(await readSettings(folder, environment)).load(StorageConfig),
  };
}

export function fileOf({ folder, storage }: Keeping): string {
  return resolve(folder, storage.file);
}

export function postgresOf({ storage: { url, world, outageMinutes } }: Keeping): Site | undefined {
  return url === undefined
    ? undefined
    : postgresSite({ url, world, outageLimitMs: outageMinutes * 60_000 });
}

export function siteOf(keeping: Keeping): Site {
  const [postgres, file] = [postgresOf(keeping), fileOf(keeping)];
  if (!postgres || !existsSync(file)) return postgres ?? sqliteSite(file);
  throw new BadInput(
    `storage.url is set, but this town also has data in ${file}. ` +
      'Run "applejack migrate" to move that to PostgreSQL, or move the file away.',
  );
}

export function backupFolder(keeping: Keeping): string {
  return join(dirname(fileOf(keeping)), 'backups');
}

/** A new name in the town's folder of backups. */
export function backupFile(keeping: Keeping, label: string, atMs = Date.now()): string {
  const time = new Date(atMs).toISOString().replace(/[:.]/g, '-');
  return join(backupFolder(keeping), `${time}-${label}.sqlite`);
}
