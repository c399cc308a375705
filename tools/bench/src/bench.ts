import { cp, mkdir, mkdtemp, open, readdir, rename, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Child } from './child.ts';
import { Sample } from './task.ts';

/** V8 compiles code once it has run often enough, which takes few players longer. Until then, compiling is half of the CPU time. */
const WARM_UP_PLAYER_MS = 2_000_000;

export const OURS = new URL(import.meta.resolve('#ours'));
export const CLIENTS = new URL(import.meta.resolve('#clients'));
export const ENGINE = new URL(import.meta.resolve('#engine'));
export const PEERS = new URL('../peers/', import.meta.url);

export interface BenchOptions {
  readonly scratch: string;
  /** Where seeded towns are kept. */
  readonly seeds: string;
  readonly durationMs: number;
  readonly profiles: string | undefined;
}

/** A folder that the task of this name fills, starting from a copy of another's if it names one. */
export interface Seed {
  readonly name: string;
  readonly from?: Seed;
}

export interface Trial {
  readonly script: URL;
  readonly name: string;
  readonly size: number;
  /** The child's folder starts as a copy of this. */
  readonly seed?: Seed;
}

/** Leaves nothing for the disk to catch up on during a measurement. */
async function copyToDisk(from: string, to: string): Promise<void> {
  await cp(from, to, { recursive: true });
  for (const entry of await readdir(to, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = await open(join(entry.parentPath, entry.name), 'r+');
    await file.sync();
    await file.close();
  }
}

/** Runs trials, each in a new process and a new folder. */
export class Bench {
  readonly #options: BenchOptions;

  constructor(options: BenchOptions) {
    this.#options = options;
  }

  /** For a child that needs no orders. */
  sample(trial: Trial): Promise<Sample> {
    return this.with(trial, async (child) => Sample.parse(await child.next()));
  }

  async with<T>(trial: Trial, use: (child: Child) => Promise<T>): Promise<T> {
    const folder = await mkdtemp(join(this.#options.scratch, 'trial-'));
    try {
      return await this.#run(trial, folder, use);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** The folder of a seed, which is made the first time that it is asked for. */
  async seeded({ name, from }: Seed, size: number): Promise<string> {
    const folder = join(this.#options.seeds, `${name}-${size}`);
    if (existsSync(folder)) return folder;
    await mkdir(this.#options.seeds, { recursive: true });
    const draft = await mkdtemp(`${folder}-draft-`);
    await this.#run({ script: OURS, name, size, seed: from }, draft, (child) => child.next());
    await rename(draft, folder);
    return folder;
  }

  async #run<T>(
    { script, name, size, seed }: Trial,
    folder: string,
    use: (child: Child) => Promise<T>,
  ): Promise<T> {
    const { durationMs, profiles } = this.#options;
    if (seed) await copyToDisk(await this.seeded(seed, size), folder);
    const profile = profiles && join(profiles, `${name}-${size}.cpuprofile`);
    const warmUpMs = Math.min(10 * durationMs, Math.max(durationMs / 2, WARM_UP_PLAYER_MS / size));
    const child = new Child(script, { name, size, durationMs, warmUpMs, folder, profile });
    try {
      return await use(child);
    } finally {
      await child.kill();
    }
  }
}
