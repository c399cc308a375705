import { setTimeout as sleep } from 'node:timers/promises';
import { CreateCharacter, SelectCharacter } from '@applejack/characters/contract';
import { Client } from '@applejack/client';
import { AdjustCash } from '@applejack/economy/contract';
import { z } from 'zod';
import { exchange } from './parent.ts';
import { Task, expectCount } from './task.ts';
import { nameOf } from './trials/town.ts';

const SIDE_METRES = 11_000;
const EVERY_MS = 200;
/** In metres a second: walking, running and driving. */
const SPEEDS = [3.8, 3.8, 7, 25];
const WATCHED = ['world.pace', 'economy.wallet', 'core.panels'];
/** Each player speaks, and is paid by a script, once in so many exchanges. */
const EXCHANGES_A_TURN = 300;
/** Each checkpoint of positions, and each kind of timer, comes at least once in this time. */
const LEAST_MS = 10_000;

const task = Task.parse(JSON.parse(process.argv[2] ?? ''));
process.on('disconnect', () => process.exit());
const access = z.object({ url: z.string(), token: z.string() }).parse(await exchange('ready'));
const engine = new Client(access).engine();

/** Exchanges until the work is done. */
async function carry<T>(work: Promise<T>[]): Promise<T[]> {
  const all = Promise.all(work);
  while (!(await Promise.race([all.then(() => true), sleep(1, false)]))) await engine.exchange();
  return all;
}

const players = await carry(
  Array.from({ length: task.size }, async (_, index) => {
    const player = String(index);
    engine.join({
      player,
      identities: [{ provider: 'bench', subject: player }],
      name: player,
      address: '127.0.0.1',
    });
    const made = await engine.run(player, CreateCharacter, { name: nameOf(index) });
    await engine.run(player, SelectCharacter, made);
    for (const view of WATCHED) engine.watch(player, view, () => undefined);
    const along = (stride: number): number => (((index * stride) % 1) - 0.5) * SIDE_METRES;
    const start = { x: along(0.7548776662), y: along(0.569840291) };
    return {
      player,
      ...made,
      start,
      speed: SPEEDS[index % SPEEDS.length] ?? 0,
      paid: 0,
      at: start,
    };
  }),
);

let count = 0;
const commands: Promise<unknown>[] = [];

/** Everyone goes round a circle of 100 m, over rolling ground. */
async function play(durationMs: number): Promise<number[]> {
  const answerTimes: number[] = [];
  for (const startedMs = performance.now(); answerTimes.length * EVERY_MS < durationMs; count++) {
    for (const [index, each] of players.entries()) {
      const { player, characterId, start, speed } = each;
      const angle = (speed * count * EVERY_MS) / 1000 / 100;
      each.at = { x: start.x + 100 * Math.sin(angle), y: start.y - 100 * Math.cos(angle) };
      const heading = ((angle * 180) / Math.PI + 90) % 360;
      engine.report({ player, ...each.at, z: 30 + 5 * Math.sin(angle), heading });
      if (index % EXCHANGES_A_TURN !== count % EXCHANGES_A_TURN) continue;
      each.paid++;
      commands.push(
        engine.run(player, 'chat.send', { line: 'Good evening.' }),
        engine.run(undefined, AdjustCash, { characterId, amount: 1, reason: 'bench' }),
      );
    }
    const sentMs = performance.now();
    expectCount('Refused items', (await engine.exchange()).refused.length, 0);
    answerTimes.push(performance.now() - sentMs);
    await sleep(Math.max(0, startedMs + answerTimes.length * EVERY_MS - performance.now()));
  }
  return answerTimes.sort((a, b) => a - b);
}

await play(LEAST_MS);
await exchange('warm');
const startedMs = performance.now();
const times = await play(Math.max(2 * task.durationMs, LEAST_MS));
const exchangesEachSecond = (times.length / (performance.now() - startedMs)) * 1000;
await carry(commands);
process.send?.({
  sample: { exchangesEachSecond, p50Ms: times[times.length >> 1], worstMs: times.at(-1) },
  expected: players.map(({ characterId, at, paid }) => ({ characterId, ...at, paid })),
});
