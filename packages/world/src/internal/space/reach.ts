import { z } from 'zod';
import type { ReachPolicy } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { MAX_REACH_METRES } from '../settings.ts';
import { centreOf } from './points.ts';

export const REACH_ANSWERS = {
  metresOf: z.number().min(0).max(MAX_REACH_METRES),
  allows: z.boolean(),
};

export function createReachPolicy({ reachPolicy, settings, space }: Deps): ReachPolicy {
  return {
    metresOf: () => settings.reachMetres,
    allows({ characterId, from, target }): boolean {
      if (space.isClear(from, target)) return true;
      if (!('width' in target)) return false;
      // A corner may hide an area's nearest point and not its centre.
      const centre = centreOf(target);
      return (
        space.distance(from, centre) <= reachPolicy.metresOf({ characterId }) &&
        space.isClear(from, centre)
      );
    },
  };
}
