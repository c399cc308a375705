import { setTimeout as sleep } from 'node:timers/promises';
import { Registries } from '@applejack/core';
import { Steer, TICK_MS, TickListeners, World, type Point } from '@applejack/world';
import { exchange } from '../parent.ts';
import { expectCount, type Task } from '../task.ts';
import { profiled } from './profile.ts';
import { SIDE_METRES, enter, serve, signUp, socketUrl, writeTown, type Player } from './town.ts';

const CROWD_SIDE_METRES = 16;
const SIGHT_METRES = 32;
const TICKS_A_TURN = 40;

/** Points spread evenly over a square in the map's middle. peers/walkers.js has the same series. */
function spots(sideMetres: number): () => Point {
  let count = 0;
  const along = (stride: number): number =>
    SIDE_METRES / 2 + (((count * stride) % 1) - 0.5) * (sideMetres - 1);
  return () => {
    count++;
    return { x: along(0.7548776662), y: along(0.569840291) };
  };
}

/** Everyone walks, and turns towards a new point every two seconds, by the command `world.steer`. */
export async function tick(task: Task): Promise<unknown> {
  await writeTown(task.folder);
  const town = await serve(task.folder);
  const { kernel } = town;
  const world = kernel.services.getRequiredService(World);
  const nextSpot = spots(task.name === 'crowd' ? CROWD_SIDE_METRES : SIDE_METRES);
  const players = await Promise.all(
    Array.from({ length: task.size }, (_, index) => signUp(kernel, index)),
  );
  for (const player of players) enter(kernel, player, nextSpot());
  await exchange(players.map(({ token }) => ({ url: socketUrl(town), token })));

  const turn = async ({ actor, characterId }: Player): Promise<void> => {
    const [from, to] = [world.positionOf(characterId), nextSpot()];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const input = { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
    const outcome = await kernel.dispatch(actor, Steer.name, input);
    if (!outcome.ok) throw new Error(`A turn was refused: ${outcome.message}`);
  };
  await Promise.all(players.map(turn));
  let ticks = 0;
  kernel.services
    .getRequiredService(Registries)
    .open(TickListeners)
    .add(() => {
      const share = players.filter((_, index) => index % TICKS_A_TURN === ticks % TICKS_A_TURN);
      ticks++;
      setImmediate(() => void Promise.all(share.map(turn)));
    });
  // The first ticks fill every client's sight.
  while (ticks < 5) await sleep(TICK_MS);
  await sleep(task.warmUpMs);
  await exchange('warm');

  const before = players.map(({ characterId }) => world.positionOf(characterId));
  const measured = await profiled(task, async () => {
    const [startedMs, cpuBefore, ticksBefore] = [performance.now(), process.cpuUsage(), ticks];
    await sleep(task.durationMs);
    const { user, system } = process.cpuUsage(cpuBefore);
    return {
      ticks: ticks - ticksBefore,
      elapsedMs: performance.now() - startedMs,
      cpuMs: (user + system) / 1000,
    };
  });
  const still = players.filter(
    ({ characterId }, index) => world.positionOf(characterId).x === before[index]?.x,
  );
  // One who walks into the edge of the map stands there until its next turn.
  expectCount(
    'Whole hundredths of the players who stood still',
    Math.floor((100 * still.length) / task.size),
    0,
  );
  const seen = players.flatMap(({ characterId }) =>
    world.charactersNear(characterId, SIGHT_METRES),
  );
  return { ...measured, inSight: seen.length / task.size };
}
