import { Refusal } from '@applejack/core';
import { Report, Steer, TICK_MS, Teleport, Walk } from '../../contract.ts';
import { alongPath, inDirection, lengthOf, type Course } from './course.ts';
import type { Deps } from '../deps.ts';
import { CannotMove, MovedByEngine, NoPath, UnknownInstance } from '../messages.ts';
import type { MovementParts } from './parts.ts';
import type { Ticker } from './ticker.ts';

export function serveMovement(deps: Deps, movement: MovementParts, ticker: Ticker): void {
  const { commands, presence, reports, settings, store, world } = deps;
  const { liveMap, bodyIndex, motion, speeds, positions } = movement;

  function requireSpeed(characterId: string, isRunning: boolean): number {
    if (settings.space === 'engine') throw new Refusal(MovedByEngine());
    const speed = speeds.speedOf(characterId, isRunning);
    if (speed === 0 || !presence.isAttended(characterId)) throw new Refusal(CannotMove());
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
    if (course || settings.space === 'engine') requireSpeed(characterId, run);
    setCourse(characterId, course, run);
  });

  commands.handle(Walk, ({ actor: { characterId }, input }) => {
    const { place, x = NaN, y = NaN, run = false } = input;
    const speed = requireSpeed(characterId, run);
    const { instance, ...here } = positions.of(characterId);
    const goal = place === undefined ? { x, y, instance } : world.spotAt(place, instance);
    const layout = goal.instance === instance ? liveMap.layoutOf(instance) : undefined;
    // A way is found on the flat.
    const [from, to] = [
      { x: here.x, y: here.y },
      { x: goal.x, y: goal.y },
    ];
    const waypoints = layout?.pathfinder()?.find(from, to, liveMap.withDoors(layout));
    if (!waypoints) throw new Refusal(NoPath());
    setCourse(characterId, alongPath(waypoints), run);
    // The arrival is noticed by the tick that follows it.
    return { arrivesInMs: Math.ceil((lengthOf(from, waypoints) / speed) * 1000) + TICK_MS };
  });

  commands.handle(Report, ({ input }) => ({ refused: reports.apply(input.positions) }));

  commands.handle(Teleport, ({ input: { characterId, place, instance } }) => {
    if (instance && !liveMap.layoutOf(instance)) throw new Refusal(UnknownInstance({ instance }));
    const spot = place === undefined ? liveMap.entranceOf(instance) : world.spotAt(place, instance);
    world.teleport(characterId, { ...spot, instance: instance ?? spot.instance });
  });
}
