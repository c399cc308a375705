import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { toError } from '@applejack/core/host';
import type { z } from 'zod';
import { Build } from '../load/build.ts';
import type { Culprit } from '../watchdog/reports.ts';
import { Culprits } from './quarantine.ts';

/**
 * The quarantine and each plugin's last good version, on disk. Writes are synchronous, so that they
 * are done before the plugin can bring the process down. A failure is only logged.
 */
export class RecoveryFiles {
  readonly #quarantineFile: string;
  readonly #lastGoodFolder: string;
  readonly #warn: (message: string) => void;
  /** Held until `startWriting`, because a start that fails must change nothing. */
  #waiting: (() => void)[] | undefined = [];

  constructor(folder: string, warn: (message: string) => void) {
    this.#quarantineFile = join(folder, 'quarantine.json');
    this.#lastGoodFolder = join(folder, 'last-good');
    this.#warn = warn;
  }

  startWriting(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const change of waiting) change();
  }

  readQuarantine(): readonly Culprit[] {
    return this.#read(this.#quarantineFile, Culprits) ?? [];
  }

  saveQuarantine(culprits: readonly Culprit[]): void {
    const file = this.#quarantineFile;
    this.#change(file, () => (culprits.length ? write(file, culprits) : remove(file)));
  }

  readLastGood(source: string): Build | undefined {
    return this.#read(this.#fileOf(source), Build);
  }

  saveLastGood(source: string, build: Build): void {
    const file = this.#fileOf(source);
    this.#change(file, () => write(file, build));
  }

  /** Deletes the last good versions of all other sources. */
  retainLastGood(sources: readonly string[]): void {
    const folder = this.#lastGoodFolder;
    const wanted = new Set(sources.map((source) => this.#fileOf(source)));
    this.#change(folder, () => {
      for (const name of existsSync(folder) ? readdirSync(folder) : [])
        if (!wanted.has(join(folder, name))) remove(join(folder, name));
    });
  }

  #fileOf(source: string): string {
    return join(this.#lastGoodFolder, `${basename(source)}.json`);
  }

  #read<T>(file: string, schema: z.ZodType<T>): T | undefined {
    try {
      return existsSync(file) ? schema.parse(JSON.parse(readFileSync(file, 'utf8'))) : undefined;
    } catch (error) {
      this.#warn(`${file} cannot be read, and is ignored: ${toError(error).message}`);
      return undefined;
    }
  }

  #change(path: string, change: () => void): void {
    const attempt = (): void => {
      try {
        change();
      } catch (error) {
        this.#warn(`${path} could not be updated for the next start: ${toError(error).message}`);
      }
    };
    if (this.#waiting) this.#waiting.push(attempt);
    else attempt();
  }
}

function remove(file: string): void {
  if (existsSync(file)) rmSync(file);
}

function write(file: string, value: unknown): void {
  const text = JSON.stringify(value);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return;
  const partial = `${file}.partial`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(partial, text, { mode: 0o600, flush: true });
    renameSync(partial, file);
  } finally {
    remove(partial);
  }
}
