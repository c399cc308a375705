import type { ReachPolicy } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { MAX_REACH_METRES } from '../settings.ts';
import { isUnobstructed } from './lines.ts';
import type { LiveMap } from './live-map.ts';
import { distanceBetween, isOpen, type Area, type Point } from './terrain.ts';
import { centreOf, nearestIn } from './town-map.ts';

export function gapBetween(from: Point, target: Point | Area): number {
  return distanceBetween(from, 'width' in target ? nearestIn(target, from) : target);
}

/** Asks the policy, and checks its answer. */
export function reachMetresOf({ reachPolicy }: Deps, characterId: string): number {
  const metres = reachPolicy.metresOf({ characterId });
  if (Number.isFinite(metres) && metres >= 0 && metres <= MAX_REACH_METRES) return metres;
  throw new Error(
    `ReachPolicy.metresOf gave ${metres}. It must give a number from 0 to ${MAX_REACH_METRES}.`,
  );
}

export function createReachPolicy(deps: Deps, liveMap: LiveMap): ReachPolicy {
  return {
    metresOf: () => deps.settings.reachMetres,
    allows({ characterId, from, target }): boolean {
      const centre = 'width' in target ? centreOf(target) : target;
      const terrain = liveMap.withDoors();
      // A closed door can be touched, as can what lies in its doorway, but not the room behind it.
      const isInDoorway = !isOpen(terrain, centre) && isOpen(liveMap.current().terrain, centre);
      const isClear = (to: Point): boolean => isUnobstructed(terrain, from, to, isInDoorway);
      if (!('width' in target)) return isClear(target);
      // A corner may hide an area's nearest point and not its centre.
      return (
        isClear(nearestIn(target, from)) ||
        (distanceBetween(from, centre) <= reachMetresOf(deps, characterId) && isClear(centre))
      );
    },
  };
}
