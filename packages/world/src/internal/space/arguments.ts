import type { Pose } from './points.ts';

const isAbsentOr = (type: string, value: unknown): boolean =>
  value === undefined || typeof value === type;

/** Plugins are not type-checked, and a search around a bad point would just find nothing. */
export function checkPoint(name: string, point: Partial<Pose> | undefined): void {
  const problem = (rule: string): TypeError =>
    new TypeError(`"${name}" must have ${rule}, not be ${JSON.stringify(point)}.`);
  if (typeof point?.x !== 'number' || typeof point.y !== 'number')
    throw problem('the numbers x and y');
  if (!isAbsentOr('number', point.z) || Number.isNaN(point.z)) throw problem('a number as its z');
  if (!isAbsentOr('string', point.instance)) throw problem('a string as its instance');
  if (point.heading !== undefined && !Number.isFinite(point.heading))
    throw problem('a finite number as its heading');
}

export function checkMetres(metres: unknown): void {
  if (typeof metres === 'number' && metres >= 0) return;
  throw new TypeError(`"metres" must be a number, 0 or more, not ${JSON.stringify(metres)}.`);
}
