import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile } from '../statistics.ts';
import { expectCount, type Sample, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { serve, writeTown } from './town.ts';

const WARM_UP_RELOADS = 10;
const PATIENCE_MS = 30_000;

const source = (edition: number): string => `
import { Clock, Commands, EventBus, Plugin, Store, defineCommand, defineTable } from '@applejack/core';
import { CharacterEntered, CharactersModule } from '@applejack/characters';
import { z } from 'zod';

const Visits = defineTable({ name: 'guest-book.visits', row: z.object({ id: z.string() }) });
const Edition = defineCommand({
  name: 'guest-book.edition', description: 'Say which code runs', actor: 'any', output: z.int(),
  input: z.object({}),
});

export default class GuestBook extends Plugin {
  readonly manifest = {
    id: 'guest-book', displayName: 'Guest book', version: '1.0.0', author: 'Applejack',
    dependsOn: [], requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule];

  override initialize(services): void {
    const visits = services.getRequiredService(Store).open(Visits);
    services.getRequiredService(Commands).handle(Edition, () => ${edition});
    services.getRequiredService(Clock).every(60_000, () => visits.size());
    services.getRequiredService(EventBus)
      .subscribe(CharacterEntered, ({ characterId }) => visits.put({ id: characterId }));
  }
}`;

async function heapMegabytes(): Promise<number> {
  // Weak references are cleared only between turns.
  for (let pass = 0; pass < 3; pass++) {
    await sleep(10);
    globalThis.gc?.();
  }
  return process.memoryUsage().heapUsed / 1e6;
}

/** Saves a plugin again and again, and each time waits for the new code to answer a command. */
export async function reload(task: Task): Promise<Sample> {
  await writeTown(task.folder);
  const { kernel } = await serve(task.folder);
  const registrations = (): number => kernel.modules().flatMap((each) => each.registrations).length;
  let edition = 0;
  const save = async (): Promise<number> => {
    const startedMs = performance.now();
    await writeFile(join(task.folder, 'plugins', 'guest-book.ts'), source(++edition));
    while (performance.now() < startedMs + PATIENCE_MS) {
      const answer = await kernel.dispatch(
        { kind: 'admin-token', id: 'admin' },
        'guest-book.edition',
        {},
      );
      if (answer.ok && answer.value === edition) return performance.now() - startedMs;
      await sleep(2);
    }
    throw new Error(`Save ${edition} never went live.`);
  };
  for (let count = 0; count < WARM_UP_RELOADS; count++) await save();
  const registrationsBefore = registrations();
  const heapBeforeMegabytes = await heapMegabytes();
  const timesMs: number[] = [];
  await profiled(task, async () => {
    while (timesMs.length < task.size) timesMs.push(await save());
  });
  expectCount('Registrations', registrations(), registrationsBefore);
  return {
    value: median(timesMs),
    p99Ms: percentile(timesMs, 0.99),
    heapBeforeMegabytes,
    heapAfterMegabytes: await heapMegabytes(),
    registrationsBefore,
    registrationsAfter: registrations(),
  };
}
