import { Refusal } from '@applejack/core';
import { Report, Steer, TICK_MS, Teleport, Walk } from '../../contract.ts';
import { alongPath, inDirection, lengthOf, type Course } from './course.ts';
import type { Deps } from '../deps.ts';
import { Blocked, CannotMove, NotInWorld } from '../messages.ts';
import { isOpen } from '../space/terrain.ts';
import type { MovementParts } from './parts.ts';
import type { Ticker } from './ticker.ts';

export function serveMovement(deps: Deps, movement: MovementParts, ticker: Ticker): void {
  const { commands, presence, store, world } = deps;
  const { liveMap, bodyIndex, motion, speeds, positions } = movement;

  function requireSpeed(characterId: string, isRunning: boolean): number {
    const speed = speeds.speedOf(characterId, isRunning);
    if (speed === 0 || !presence.isOnline(characterId)) throw new Refusal(CannotMove());
    return speed;
  }

  function setCourse(characterId: string, course: Course | undefined, isRunning: boolean): void {
    store.afterCommit(() => {
      const body = bodyIndex.get(characterId);
      if (!body) return;
      if (!course) {
        motion.stop(body);
        return;
      }
      motion.start(body, course, isRunning);
      ticker.wake();
    });
  }

  commands.handle(Steer, ({ actor: { characterId }, input: { x, y, run = false } }) => {
    const course = x === 0 && y === 0 ? undefined : inDirection({ x, y });
    if (course) requireSpeed(characterId, run);
    setCourse(characterId, course, run);
  });

  commands.handle(Walk, ({ actor: { characterId }, input }) => {
    const { place, x = NaN, y = NaN, run = false } = input;
    const speed = requireSpeed(characterId, run);
    const from = positions.of(characterId);
    const to = place === undefined ? { x, y } : world.spotAt(place);
    const waypoints = liveMap.current().pathfinder.find(from, to, liveMap.withDoors());
    setCourse(characterId, alongPath(waypoints), run);
    // The arrival is noticed by the tick that follows it.
    return { arrivesInMs: Math.ceil((lengthOf(from, waypoints) / speed) * 1000) + TICK_MS };
  });

  commands.handle(Report, ({ input }) => {
    for (const { characterId, x, y } of input.positions) {
      if (!presence.isOnline(characterId)) throw new Refusal(NotInWorld({ characterId }));
      if (!isOpen(liveMap.current().terrain, { x, y })) throw new Refusal(Blocked());
    }
    store.afterCommit(() => {
      for (const { characterId, x, y } of input.positions) {
        const body = bodyIndex.get(characterId);
        if (!body) continue;
        motion.stop(body);
        motion.displace(body, { x, y });
      }
      ticker.wake();
    });
  });

  commands.handle(Teleport, ({ input: { characterId, place } }) => {
    world.teleport(characterId, world.spotAt(place));
  });
}
