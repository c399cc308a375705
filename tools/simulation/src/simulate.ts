import { Commands } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { Chance } from './chance.ts';
import { inspect } from './checks.ts';
import { Mishaps } from './mishaps.ts';
import { SCENES } from './scenes/all.ts';
import { Server } from './server.ts';
import { Tally } from './tally.ts';
import { readTown } from './town.ts';
import { Troupe } from './troupe.ts';

const SURNAMES = ['North', 'East', 'South', 'West'];
/** Each commit is checked as it lands. The whole state is checked this often between two mishaps. */
const CHECKS_A_MISHAP = 4;
const MAX_PROBLEMS = 10;

export interface RunOptions {
  readonly seed: number;
  /** It stops at the first check after this many. */
  readonly actions: number;
  /** How many actions pass between mishaps, on average. */
  readonly mishapEvery: number;
  /** Ends the run sooner, at the first check after which it holds. */
  readonly isEnough?: (tally: Tally) => boolean;
  readonly onProgress?: (actionCount: number) => void;
}

export interface Report {
  readonly actionCount: number;
  readonly tally: Tally;
  /** The last entry on disk, as JSON. Two runs of one seed have the same. */
  readonly lastEntry: string;
}

/** Plays the town. Rejects, naming the seed, as soon as a check fails. */
export async function simulate(options: RunOptions): Promise<Report> {
  const { seed, actions, mishapEvery, isEnough } = options;
  const chance = new Chance(seed);
  const server = new Server(await readTown(), chance);
  const { clock, disk, problems, witness } = server;
  const tally = new Tally();
  const stage = { server, chance, tally };
  const troupes = SURNAMES.map((surname) => new Troupe(stage, surname));
  const bots = troupes.flatMap(({ players, staff }) => [...players, staff]);

  async function pass(work: Promise<unknown>): Promise<void> {
    const state = { isDone: false };
    const done = work.finally(() => (state.isDone = true));
    done.catch(() => undefined);
    while (!state.isDone) {
      await clock.settle();
      await clock.step();
    }
    await done;
  }

  async function play(troupe: Troupe): Promise<never> {
    for (;;) {
      for (const scene of chance.shuffled(SCENES)) {
        await troupe.assemble();
        try {
          await scene(troupe);
        } catch (error) {
          // A scene that looks at a server which has shut down is spoiled, as by any other mishap.
          if (!server.isDown) throw error;
        }
        await troupe.wait(0.05);
      }
    }
  }

  const noteFault = (error: unknown): void => void problems.push(String(toError(error).stack));
  const mishaps = new Mishaps(stage, bots, pass);
  let mishapAt = mishapEvery;
  try {
    await server.boot();
    // The kernel's and the console's commands run the server and not the game. Mishaps take plugins away instead.
    tally.expect(
      server
        .service(Commands)
        .list()
        .filter(({ name }) => !/^(core|server)\./.test(name)),
    );
    for (const troupe of troupes) play(troupe).catch(noteFault);
    while (witness.count < actions && !problems.length && !isEnough?.(tally)) {
      const checkAt = witness.count + mishapEvery / CHECKS_A_MISHAP;
      while (witness.count < checkAt && !problems.length) {
        await clock.step();
        // Mishaps strike here, between a commit and its write.
        if (witness.count >= mishapAt) {
          await mishaps.strike();
          mishapAt = witness.count + chance.int(1, 2 * mishapEvery);
        }
        await clock.settle();
      }
      if (!problems.length) problems.push(...(await inspect(server, bots, pass)));
      tally.mishaps['slow writes'] = disk.slowWriteCount;
      options.onProgress?.(witness.count);
    }
  } catch (error) {
    noteFault(error);
  }
  if (problems.length) {
    throw new Error(
      [
        `Seed ${seed} failed by action ${witness.count}:`,
        ...problems.slice(0, MAX_PROBLEMS),
        `Replay it with: npm run simulate -- --seed ${seed} --actions ${actions} --mishap-every ${mishapEvery}`,
      ].join('\n'),
    );
  }
  return { actionCount: witness.count, tally, lastEntry: JSON.stringify(disk.recent.at(-1)) };
}
