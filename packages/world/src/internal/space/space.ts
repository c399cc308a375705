import { Refusal, type Phrase } from '@applejack/core';
import type { Space } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { Blocked, UnknownInstance } from '../messages.ts';
import { checkPoint } from './arguments.ts';
import { isUnobstructed } from './lines.ts';
import type { LiveMap } from './live-map.ts';
import { centreOf, gapBetween, isSameInstance, nearestIn, type Point } from './points.ts';
import { isOpen } from './terrain.ts';

export function createSpace({ settings }: Deps, liveMap: LiveMap): Space {
  return {
    kind: () => settings.space,
    distance(from, to): number {
      checkPoint('from', from);
      checkPoint('to', to);
      return gapBetween(from, to);
    },
    isOpen(point): boolean {
      checkPoint('point', point);
      return liveMap.isOpen(point);
    },
    isClear(from, to): boolean {
      checkPoint('from', from);
      checkPoint('to', to);
      const layout = liveMap.layoutOf(from.instance);
      if (!layout || !isSameInstance(from, to)) return false;
      const terrain = liveMap.withDoors(layout);
      if (!terrain || !layout.terrain) return true;
      const [centre, end] = 'width' in to ? [centreOf(to), nearestIn(to, from)] : [to, to];
      // A closed door can be touched, as can what lies in its doorway, but not the room behind it.
      const isInDoorway = !isOpen(terrain, centre) && isOpen(layout.terrain, centre);
      return isUnobstructed(terrain, from, end, isInDoorway);
    },
  };
}

/** Why nobody and nothing can be put at a point, if that is so. */
export function whyNotAt({ space }: Deps, liveMap: LiveMap, point: Point): Phrase | undefined {
  if (space.isOpen(point)) return undefined;
  const { instance = '' } = point;
  return liveMap.layoutOf(instance) ? Blocked() : UnknownInstance({ instance });
}

export function requireOpen(deps: Deps, liveMap: LiveMap, point: Point): void {
  const reason = whyNotAt(deps, liveMap, point);
  if (reason) throw new Refusal(reason);
}
