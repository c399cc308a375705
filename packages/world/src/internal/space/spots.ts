import type { Spot } from '../../markers.ts';
import { Refusal } from '@applejack/core';
import { checkPoint } from './arguments.ts';
import type { LiveMap } from './live-map.ts';
import { isInRange, pointOf, type Point } from './points.ts';

/** Nothing for a place that the map lacks. A place of `instance` comes before the town's. */
export function pointAt(liveMap: LiveMap, spot: Spot, instance?: string): Point | undefined {
  if (!('place' in spot)) {
    checkPoint('at', spot);
    return isInRange(spot) ? pointOf(spot) : undefined;
  }
  try {
    const middle = liveMap.spotAt(spot.place, instance);
    const { x = 0, y = 0 } = spot.offset ?? {};
    const moved = pointOf({ ...middle, x: middle.x + x, y: middle.y + y });
    return liveMap.isOpen(moved) ? moved : middle;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
