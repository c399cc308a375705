import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bots, signUp } from './bots.ts';
import { seededDice } from './dice.ts';
import { diedInCheckpoint } from './remains.ts';
import { ServerProcess, applejack } from './server-process.ts';
import { makeTown, saveWitness } from './witness.ts';

export interface KillOptions {
  readonly rounds: number;
  readonly seed: number;
  /** Of a PostgreSQL database. */
  readonly url?: string;
  readonly report?: (line: string) => void;
}

export interface Tally {
  kills: number;
  /** Kills that left a checkpoint unfinished. */
  inCheckpoint: number;
  /** Kills that came after a migration had begun: before it was stored, and just after. */
  inMigration: number;
  afterMigration: number;
  acknowledged: number;
  /** Actions that a kill left unanswered, and that were sent again under their keys. */
  retried: number;
}

const MIGRATING = /before migrating witness.rows/;

/**
 * Kills the server once a round. Most kills come at a random moment of play. The others come just after
 * a migration has begun, by turns in a reload under load and in a start. Throws if anything is amiss.
 */
export async function killUnderLoad({ rounds, seed, url, report }: KillOptions): Promise<Tally> {
  const dice = seededDice(seed);
  const bots = new Bots(seededDice(seed + 1));
  const folder = await makeTown({ url });
  const tally = { kills: 0, inCheckpoint: 0, inMigration: 0, afterMigration: 0 };
  let server = new ServerProcess(folder);
  let version = 0;
  try {
    await bots.enter(await server.url(), await signUp(await server.url(), 4));
    for (let round = 1; round <= rounds; round++) {
      const playing = bots.play(await server.url());
      const hasEnded = await Promise.race([bots.progress(1 + dice(200)), playing.then(() => true)]);
      if (hasEnded) throw new Error(`The server stopped answering by itself:\n${server.output}`);
      await sleep(dice(20));

      const isMigration = round % 4 === 0;
      if (isMigration) {
        const isAtStart = round % 8 === 0;
        if (isAtStart) {
          await server.kill();
          tally.kills++;
        }
        server.output = '';
        await saveWitness(folder, ++version);
        if (isAtStart) server = new ServerProcess(folder);
        await server.prints(MIGRATING);
        await sleep(2 ** dice(11));
      }
      await server.kill();
      tally.kills++;
      await playing;
      if (await diedInCheckpoint(folder, url)) tally.inCheckpoint++;
      await rm(join(folder, 'data', 'backups'), { recursive: true, force: true });

      server = new ServerProcess(folder);
      await bots.check(await server.url());
      if (isMigration) tally[MIGRATING.test(server.output) ? 'inMigration' : 'afterMigration']++;
      report?.(`Round ${round}: ${bots.acknowledgedCount} actions accounted for`);
    }
    const verdict = await applejack('verify', folder);
    report?.(verdict);
    return { ...tally, acknowledged: bots.acknowledgedCount, retried: bots.retriedCount };
  } finally {
    await server.kill();
    await rm(folder, { recursive: true, force: true });
  }
}
