import { z } from 'zod';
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

export const REACH_ANSWERS = {
  metresOf: z.number().min(0).max(MAX_REACH_METRES),
  allows: z.boolean(),
};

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
        (distanceBetween(from, centre) <= deps.reachPolicy.metresOf({ characterId }) &&
          isClear(centre))
      );
    },
  };
}
