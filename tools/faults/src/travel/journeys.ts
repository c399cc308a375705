import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '@applejack/test-cluster/cluster';
import { signUp } from '../bots.ts';
import { seededDice } from '../dice.ts';
import { ServerProcess, applejack } from '../server-process.ts';
import { WORLDS, makeWorld } from './towns.ts';
import { Travellers } from './travellers.ts';

const BOT_COUNT = 9;
const ROUNDS_A_RESTART = 4;

export interface JourneyOptions {
  readonly rounds: number;
  readonly seed: number;
  /** It is restarted, so it must be the run's own. */
  readonly database: Cluster & { readonly url: string };
  readonly report?: (line: string) => void;
}

/**
 * Bots trade and travel among three worlds. Each round kills one world's writer at a random moment, and
 * every fourth also restarts the database, by turns as a crash. Throws if anything is amiss.
 */
export async function travelUnderFire({
  rounds,
  seed,
  database,
  report,
}: JourneyOptions): Promise<Travellers['tally'] & { kills: number; restarts: number }> {
  const dice = seededDice(seed);
  const worlds: { name: string; folder: string; server: ServerProcess; url: string }[] = [];
  const bots = new Travellers(
    seededDice(seed + 1),
    (name) => worlds.find((each) => each.name === name)?.url ?? '',
  );
  const mishaps = { kills: 0, restarts: 0 };

  async function strike(round: number): Promise<void> {
    const victim = worlds[dice(worlds.length)];
    if (!victim) return;
    await sleep(100 + dice(400));
    if (round % ROUNDS_A_RESTART === 0) {
      database.stop(mishaps.restarts++ % 2 ? 'fast' : 'immediate');
      database.start();
      await sleep(dice(500));
    }
    await victim.server.kill();
    mishaps.kills++;
    victim.server = new ServerProcess(victim.folder, '--standby');
    victim.url = await victim.server.url();
  }

  try {
    for (const name of WORLDS) {
      const folder = await makeWorld(database.url, name);
      const world = { name, folder, server: new ServerProcess(folder), url: '' };
      worlds.push(world);
      world.url = await world.server.url();
    }
    const signingUp = worlds.map(({ url }, index) =>
      signUp(url, BOT_COUNT / worlds.length, `bot-${index}`),
    );
    await bots.enter((await Promise.all(signingUp)).flat());

    for (let round = 1; round <= rounds; round++) {
      const ending = new AbortController();
      const [played, struck] = await Promise.allSettled([
        bots.play(ending.signal),
        strike(round).finally(() => ending.abort()),
      ]);
      for (const result of [struck, played]) if (result.status === 'rejected') throw result.reason;
      await bots.check();
      const corrected = worlds.find(({ server }) => server.output.includes('as after a restore'));
      if (corrected) throw new Error(`A copy had to be put right:\n${corrected.server.output}`);
      report?.(
        `Round ${round}: ${bots.tally.arrivals + bots.tally.turnedBack} journeys accounted for`,
      );
    }
    for (const { folder } of worlds) {
      const verdict = await applejack('verify', folder);
      report?.(verdict);
    }
    return { ...bots.tally, ...mishaps };
  } finally {
    for (const { server, folder } of worlds) {
      await server.kill();
      await rm(folder, { recursive: true, force: true });
    }
  }
}
