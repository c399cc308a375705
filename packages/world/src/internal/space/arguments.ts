import type { Point } from './terrain.ts';

/** Plugins are not type-checked, and a search around a bad point would just find nothing. */
export function checkPoint(name: string, point: Partial<Point> | undefined): void {
  if (typeof point?.x === 'number' && typeof point.y === 'number') return;
  throw new TypeError(`"${name}" must have the numbers x and y, not be ${JSON.stringify(point)}.`);
}

export function checkMetres(metres: unknown): void {
  if (typeof metres === 'number' && metres >= 0) return;
  throw new TypeError(`"metres" must be a number, 0 or more, not ${JSON.stringify(metres)}.`);
}
