import { isUnobstructed } from '../space/lines.ts';
import { distanceBetween, type Point } from '../space/points.ts';
import { isOpen, step, type Terrain } from '../space/terrain.ts';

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

/** The lines between the waypoints must be clear of walls. It ends at a door that has closed. */
export function alongPath(waypoints: readonly Point[]): Course {
  let reached = 0;
  let isStuck = false;
  return {
    isOver: () => isStuck || reached === waypoints.length,
    follow(terrain, from, distance): Point {
      let at = from;
      let left = distance;
      for (let next = waypoints[reached]; next; next = waypoints[++reached]) {
        const gap = distanceBetween(at, next);
        const share = left / gap;
        const to =
          gap > left
            ? { x: at.x + (next.x - at.x) * share, y: at.y + (next.y - at.y) * share }
            : next;
        isStuck = terrain.isClosed !== undefined && !isPassable(terrain, at, to);
        if (isStuck) return at;
        if (gap > left) return to;
        left -= gap;
        at = next;
      }
      return at;
    },
  };
}

function isPassable(terrain: Terrain, from: Point, to: Point): boolean {
  return isUnobstructed(terrain, from, to) && (isOpen(terrain, to) || !isOpen(terrain, from));
}

export function lengthOf(from: Point, waypoints: readonly Point[]): number {
  return waypoints.reduce(
    (total, waypoint, index) => total + distanceBetween(waypoints[index - 1] ?? from, waypoint),
    0,
  );
}
