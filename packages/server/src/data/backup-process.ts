// The program of the child process that takes one automatic backup.
import { statfsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { copyWorld } from '@applejack/storage';
import type { BackupJob, BackupResult } from './backup-runner.ts';
import { backupSite } from './luanti-logins.ts';
import { siteOf } from './sites.ts';
import { problemOfBackup } from './verify.ts';

/** A backup that filled the disk would stop the town. */
const MIN_FREE_MB = 256;

function requireRoom(folder: string): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < MIN_FREE_MB * 1e6)
    throw new BadInput(`It would leave under ${MIN_FREE_MB} MB free on the disk of ${folder}.`);
}

/** The file gets its name only once it is verified. */
async function backUp({ keeping, file }: BackupJob): Promise<void> {
  const unverified = `${file}.unverified`;
  await copyWorld(siteOf(keeping), backupSite(keeping, unverified), {
    progress: () => requireRoom(dirname(file)),
  });
  const problem = await problemOfBackup(unverified);
  if (!problem) return rename(unverified, file);
  await rm(unverified);
  throw new BadInput(`The copy could not be restored: ${problem}. Run "applejack verify".`);
}

// It ends with the server, however that ends, and not before: a terminal interrupts them both.
const die = (): void => void process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);
if (!process.connected) die();
process.on('SIGINT', () => undefined);

process.once('message', (job: BackupJob) => {
  void backUp(job)
    .then(
      (): BackupResult => ({}),
      (error: unknown): BackupResult => ({ problem: toError(error).message }),
    )
    .then((result) => process.send?.(result));
});
