import { distanceBetween, step, type Point, type Terrain } from './terrain.ts';

/** Where a character is trying to go. */
export interface Course {
  /** Where going this far leads. */
  follow(terrain: Terrain, from: Point, distance: number): Point;
  /** Whether the last `follow` arrived, or got stuck. */
  isOver(): boolean;
}

export function inDirection(direction: Point): Course {
  let isStuck = false;
  return {
    isOver: () => isStuck,
    follow(terrain, from, distance): Point {
      const to = step(terrain, from, direction, distance);
      isStuck = to.x === from.x && to.y === from.y;
      return to;
    },
  };
}

/** The lines between the waypoints must be clear of walls. */
export function alongPath(waypoints: readonly Point[]): Course {
  let reached = 0;
  return {
    isOver: () => reached === waypoints.length,
    follow(_terrain, from, distance): Point {
      let at = from;
      let left = distance;
      for (let next = waypoints[reached]; next; next = waypoints[++reached]) {
        const gap = distanceBetween(at, next);
        if (gap > left) {
          const share = left / gap;
          return { x: at.x + (next.x - at.x) * share, y: at.y + (next.y - at.y) * share };
        }
        left -= gap;
        at = next;
      }
      return at;
    },
  };
}

export function lengthOf(from: Point, waypoints: readonly Point[]): number {
  return waypoints.reduce(
    (total, waypoint, index) => total + distanceBetween(waypoints[index - 1] ?? from, waypoint),
    0,
  );
}
