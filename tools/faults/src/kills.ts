import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bots, signUp } from './bots.ts';
import { seededDice } from './dice.ts';
import { ServerProcess, applejack } from './server-process.ts';
import { makeTown, saveWitness } from './witness.ts';

export interface KillOptions {
  readonly rounds: number;
  readonly seed: number;
  /** Of a PostgreSQL database. */
  readonly url?: string;
  readonly report?: (line: string) => void;
}

export type Tally = Record<'underLoad' | 'duringMigration' | 'acknowledged' | 'retried', number>;

const MIGRATING = /before migrating witness.rows/;

/**
 * Kills the server once a round. Most kills come at a random moment of play. The others come just after
 * a migration has begun, by turns in a reload under load and in a start. Throws if anything is amiss.
 */
export async function killUnderLoad({ rounds, seed, url, report }: KillOptions): Promise<Tally> {
  const dice = seededDice(seed);
  const bots = new Bots(seededDice(seed + 1));
  const folder = await makeTown({ url });
  let server = new ServerProcess(folder);
  let version = 0;
  try {
    await bots.enter(await server.url(), await signUp(await server.url(), 4));
    for (let round = 1; round <= rounds; round++) {
      const playing = bots.play(await server.url());
      playing.catch(() => undefined);
      await sleep(100 + dice(500));

      if (round % 4 === 0) {
        const isAtStart = round % 8 === 0;
        if (isAtStart) await server.kill();
        await saveWitness(folder, ++version);
        if (isAtStart) server = new ServerProcess(folder);
        else server.output = '';
        await server.prints(MIGRATING);
        await sleep(dice(400));
      }
      await server.kill();
      await playing;
      await rm(join(folder, 'data', 'backups'), { recursive: true, force: true });

      server = new ServerProcess(folder);
      await bots.check(await server.url());
      report?.(`Round ${round}: ${bots.acknowledgedCount} actions accounted for`);
    }
    report?.(await applejack('verify', folder));
    return {
      underLoad: rounds - version,
      duringMigration: version,
      acknowledged: bots.acknowledgedCount,
      retried: bots.retriedCount,
    };
  } finally {
    await server.kill();
    await rm(folder, { recursive: true, force: true });
  }
}
