import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import { toError } from '@applejack/core/host';
import type { Keeping } from './sites.ts';

export interface BackupJob {
  readonly keeping: Keeping;
  readonly file: string;
}

export interface BackupResult {
  readonly problem?: string;
}

/**
 * Takes and verifies a backup in a child process, so that it costs the game's thread neither time
 * nor memory. It settles once that process has ended, which the signal brings about at once.
 */
export function runBackup({ keeping, file }: BackupJob, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = fork(fileURLToPath(import.meta.resolve('#backup-process')), {
      execArgv: process.execArgv.filter((option) => /^--max-old-space-size=/.test(option)),
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      signal,
      killSignal: 'SIGKILL',
    });
    let result: BackupResult | undefined;
    child.on('message', (message: BackupResult) => {
      result = message;
      child.kill('SIGKILL');
    });
    child.on('error', (error) => (result ??= { problem: toError(error).message }));
    child.on('close', (code, killedBy) => {
      const { problem } = result ?? {
        problem: `Its process ended with ${String(killedBy ?? code)}.`,
      };
      if (problem === undefined) resolve();
      else reject(new Error(problem));
    });
    child.on('spawn', () => {
      const { folder, storage } = keeping;
      child.send({ keeping: { folder, storage }, file } satisfies BackupJob);
      try {
        if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
      } catch {
        // The server's own priority is lower already, or the system does not allow it.
      }
    });
  });
}
