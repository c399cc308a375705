import { readdir, rm } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { backupFolder, fileOf, type Keeping } from './sites.ts';

/** A file in the folder of backups that Applejack named. */
export interface BackupFile {
  readonly path: string;
  readonly atMs: number;
  readonly label: string;
  /** False for what an unfinished backup left. */
  readonly isWhole: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3}Z)-(.+)\.sqlite([.-][a-z.-]+)?$/;

const BEFORE_MIGRATION = 'before-migration';

/** It names the world, since several may share the folder. */
export function automaticLabel(keeping: Keeping): string {
  const { url, world } = keeping.storage;
  const file = fileOf(keeping);
  return `${url === undefined ? basename(file, extname(file)) : world}-automatic`;
}

/** Every path in the folder. A folder that cannot be read has none, and writing to it says why. */
export async function pathsInBackups(keeping: Keeping): Promise<string[]> {
  const folder = backupFolder(keeping);
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

/** Newest first. */
export async function listBackups(keeping: Keeping): Promise<BackupFile[]> {
  return (await pathsInBackups(keeping))
    .flatMap((path) => {
      const [, hour, minute, second, rest, label, suffix] = NAME.exec(basename(path)) ?? [];
      const atMs = Date.parse(`${[hour, minute, second].join(':')}.${rest ?? ''}`);
      return label && !Number.isNaN(atMs) ? { path, atMs, label, isWhole: !suffix } : [];
    })
    .sort((a, b) => b.atMs - a.atMs);
}

/**
 * Keeps the newest `storage.backupsKept` of each kind that the server takes by itself. It goes by
 * count and not by age, so a wrong clock cannot empty the folder. One dated after `nowMs` does not count.
 */
export async function pruneBackups(keeping: Keeping, nowMs: number): Promise<void> {
  const all = await listBackups(keeping);
  for (const label of [automaticLabel(keeping), BEFORE_MIGRATION]) {
    const files = all.filter((file) => file.label === label && file.atMs <= nowMs);
    const oldestKept = files.filter(({ isWhole }) => isWhole)[keeping.storage.backupsKept - 1];
    for (const { path, atMs } of files)
      if (oldestKept && atMs < oldestKept.atMs) await rm(path, { force: true });
  }
}
