import { rm, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toError } from '@applejack/core/host';
import type { BackupStatus } from '@applejack/console';
import type { Logger } from '../log.ts';
import { automaticLabel, listBackups, pruneBackups, type BackupFile } from './backup-folder.ts';
import { runBackup } from './backup-runner.ts';
import { backupFile, type Keeping } from './sites.ts';

const HOUR_MS = 3_600_000;
const LOOK_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 60_000;

/** Takes a backup whenever the newest is too old. It goes by the files, so restarts neither add nor put off any. */
export class AutomaticBackups {
  readonly #keeping: Keeping;
  readonly #log: Logger;
  /** Infinite if none are to be taken. */
  readonly #everyMs: number;
  readonly #stopping = new AbortController();
  #watching: Promise<void> | undefined;
  #isRunning = false;
  #failure: BackupStatus['failure'] = null;
  #failureCount = 0;
  /** On the monotonic clock. */
  #retryAtMs = 0;

  constructor(keeping: Keeping, log: Logger) {
    const { backupHours } = keeping.storage;
    this.#keeping = keeping;
    this.#log = log;
    this.#everyMs = backupHours === 'never' ? Infinity : backupHours * HOUR_MS;
  }

  start(): void {
    this.#watching ??= this.#watch();
  }

  /** Abandons a backup that is being taken. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#watching;
  }

  async status(): Promise<BackupStatus> {
    const last = await this.#newest(Date.now());
    const size = last && (await stat(last.path).catch(() => undefined))?.size;
    return {
      everyHours: this.#everyMs < Infinity ? this.#everyMs / HOUR_MS : null,
      isRunning: this.#isRunning,
      last: last ? { name: basename(last.path), atMs: last.atMs, bytes: size ?? 0 } : null,
      failure: this.#failure,
    };
  }

  async #watch(): Promise<void> {
    const { signal } = this.#stopping;
    const waitMs = Math.min(LOOK_EVERY_MS, this.#everyMs);
    for (;;) {
      const beforeMs = Date.now();
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      // A clock that has jumped since the last reading is not believed yet.
      const nowMs = Date.now();
      if (Math.abs(nowMs - beforeMs - waitMs) > LOOK_EVERY_MS) continue;
      if (performance.now() >= this.#retryAtMs)
        await this.#keepUp(nowMs).catch((error: unknown) => this.#fail(error));
    }
  }

  async #keepUp(nowMs: number): Promise<void> {
    const last = await this.#newest(nowMs);
    const isDue = this.#everyMs < Infinity && (!last || nowMs - last.atMs >= this.#everyMs);
    if (isDue) await this.#backUp(nowMs);
    await pruneBackups(this.#keeping, nowMs);
    this.#failure = null;
    this.#failureCount = 0;
  }

  async #backUp(nowMs: number): Promise<void> {
    const file = backupFile(this.#keeping, automaticLabel(this.#keeping), nowMs);
    this.#isRunning = true;
    try {
      await this.#removeUnfinished();
      await runBackup({ keeping: this.#keeping, file }, this.#stopping.signal);
    } finally {
      this.#isRunning = false;
      await this.#removeUnfinished();
    }
    this.#log({ level: 'info', module: 'storage', message: `Wrote and verified ${file}` });
  }

  #fail(error: unknown): void {
    if (this.#stopping.signal.aborted) return;
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failureCount++, HOUR_MS, this.#everyMs);
    this.#retryAtMs = performance.now() + waitMs;
    this.#failure = { atMs: Date.now(), message: toError(error).message };
    const message = `The automatic backup failed, and will be tried again in ${Math.ceil(waitMs / 1000)} s. ${this.#failure.message}`;
    this.#log({ level: 'error', module: 'storage', message });
  }

  async #own(): Promise<BackupFile[]> {
    const label = automaticLabel(this.#keeping);
    return (await listBackups(this.#keeping)).filter((file) => file.label === label);
  }

  /** One that a wrong clock dated in the future must not put off the next. */
  async #newest(nowMs: number): Promise<BackupFile | undefined> {
    return (await this.#own()).find(({ isWhole, atMs }) => isWhole && atMs <= nowMs);
  }

  async #removeUnfinished(): Promise<void> {
    for (const { path, isWhole } of await this.#own())
      if (!isWhole) await rm(path, { force: true });
  }
}
