import type { Atlas } from './live-map.ts';
import type { Door, Place } from './features.ts';
import type { AreaGrid } from './grid.ts';
import { isUnobstructed } from './lines.ts';
import { distanceBetween, isOpen, type Area, type Point } from './terrain.ts';
import { centreOf, nearestIn } from './town-map.ts';

export function gapBetween(from: Point, target: Point | Area): number {
  return distanceBetween(from, 'width' in target ? nearestIn(target, from) : target);
}

/** Says what can be touched from where. */
export class Reach {
  readonly metres: number;
  readonly #atlas: Atlas;

  constructor(atlas: Atlas, metres: number) {
    this.#atlas = atlas;
    this.metres = metres;
  }

  covers(from: Point, target: Point | Area): boolean {
    if (!(gapBetween(from, target) <= this.metres)) return false;
    // A corner may hide an area's nearest point and not its centre.
    const centre = 'width' in target ? centreOf(target) : target;
    const points = 'width' in target ? [nearestIn(target, from), centre] : [centre];
    const terrain = this.#atlas.withDoors();
    // A closed door can be touched, as can what lies in its doorway, but not the room behind it.
    const isInDoorway = !isOpen(terrain, centre) && isOpen(this.#atlas.current().terrain, centre);
    return points.some(
      (to) =>
        distanceBetween(from, to) <= this.metres && isUnobstructed(terrain, from, to, isInDoorway),
    );
  }

  /** Nearest first. Of those that one is inside, the smallest is first. */
  places(from: Point): Place[] {
    return this.#within(this.#atlas.current().placeGrid, from);
  }

  doors(from: Point): Door[] {
    return this.#within(this.#atlas.current().doorGrid, from);
  }

  #within<T extends Area>(grid: AreaGrid<T>, from: Point): T[] {
    return grid
      .around(from, this.metres)
      .filter((area) => this.covers(from, area))
      .sort(
        (a, b) =>
          gapBetween(from, a) - gapBetween(from, b) || a.width * a.height - b.width * b.height,
      );
  }
}
