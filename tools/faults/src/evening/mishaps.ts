import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@applejack/client';
import { PluginsView, type PluginStatus } from '@applejack/core';
import type { Citizens } from './citizens.ts';
import {
  FATAL_STAGES,
  FAULTY_STAGES,
  THROWING_TIMER_STAGE,
  guardStage,
  savePlugin,
} from './plugins.ts';

/** It only ends a run that has already failed. */
const PATIENCE_MS = 120_000;

/** Does to a running town what plugins' authors do by mistake, and waits for the town to get over each. */
export class Mishaps {
  reloadCount = 0;
  quarantineCount = 0;
  /** For each mishap that stopped the server, the time until the next payment. */
  readonly pausesMs: number[] = [];
  readonly #folder: string;
  readonly #admin: Client;
  readonly #citizens: Citizens;
  readonly #report: (line: string) => void;
  #version = 0;

  constructor(folder: string, admin: Client, citizens: Citizens, report: (line: string) => void) {
    this.#folder = folder;
    this.#admin = admin;
    this.#citizens = citizens;
    this.#report = report;
  }

  /** The guard's file is broken throughout, so each restart has to find its last good version. */
  async stopTheServer(): Promise<void> {
    await this.#save('guard', 'a typo (');
    await this.#until(
      'guard',
      'runs its last good version',
      ({ state, reason }) => state === 'Loaded' && reason !== null,
    );
    for (const [what, stage] of Object.entries(FATAL_STAGES)) {
      await this.#load('rogue', stage);
      const startedMs = performance.now();
      this.#admin.run('rogue.run').catch(() => undefined);
      await this.#until('rogue', 'has failed', ({ state }) => state === 'Failed');
      await this.#resume(what, startedMs);
    }
    const startedMs = performance.now();
    await this.#save('newcomer', 'for (;;);');
    await this.#until('newcomer', 'has failed', ({ state }) => state === 'Failed');
    await this.#resume('loops in a stage', startedMs);
  }

  /** None of these restarts the server. */
  async botherTheServer(): Promise<void> {
    for (const stage of Object.values(FAULTY_STAGES)) {
      await this.#load('guard', guardStage(2500));
      const version = await this.#save('rogue', stage);
      await this.#until(
        'rogue',
        'is quarantined',
        (status) => status.version === version && status.state === 'Failed',
      );
      this.quarantineCount++;
    }
    await this.#load('rogue', THROWING_TIMER_STAGE);
    await sleep(5000);
  }

  async #save(id: string, stage: string): Promise<string> {
    await savePlugin(this.#folder, id, ++this.#version, stage);
    this.reloadCount++;
    return `1.0.${this.#version}`;
  }

  async #load(id: string, stage: string): Promise<void> {
    const version = await this.#save(id, stage);
    await this.#until(
      id,
      `is at ${version}`,
      (status) => status.version === version && status.state === 'Loaded',
    );
  }

  async #resume(what: string, startedMs: number): Promise<void> {
    const paymentCount = this.#citizens.paymentCount;
    await waitFor('Play has not resumed.', () =>
      Promise.resolve(this.#citizens.paymentCount > paymentCount),
    );
    const pauseMs = performance.now() - startedMs;
    this.pausesMs.push(pauseMs);
    this.#report(
      `A plugin ${what}: it is Failed, and play resumed after ${(pauseMs / 1000).toFixed(1)} s`,
    );
  }

  #until(id: string, what: string, isSo: (status: PluginStatus) => boolean): Promise<void> {
    return waitFor(`It never came about that ${id} ${what}.`, async () => {
      const { plugins = [] } = (await this.#admin.read(PluginsView).catch(() => undefined)) ?? {};
      return plugins.some((status) => status.id === id && isSo(status));
    });
  }
}

async function waitFor(failure: string, isSo: () => Promise<boolean>): Promise<void> {
  const endMs = performance.now() + PATIENCE_MS;
  // A server that hangs does not answer the question either.
  while (!(await Promise.race([isSo(), sleep(1000, false)]))) {
    if (performance.now() > endMs) throw new Error(failure);
    await sleep(50);
  }
}
