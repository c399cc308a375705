import type { Pose } from './points.ts';

function brokenRuleOf(point: Partial<Pose> | undefined): string | undefined {
  if (typeof point?.x !== 'number' || typeof point.y !== 'number') return 'the numbers x and y';
  const { z = 0, instance = '', heading = 0 } = point;
  if (typeof z !== 'number' || Number.isNaN(z)) return 'a number as its z';
  if (typeof instance !== 'string') return 'a string as its instance';
  return Number.isFinite(heading) ? undefined : 'a finite number as its heading';
}

/** Plugins are not type-checked, and a search around a bad point would just find nothing. */
export function checkPoint(name: string, point: Partial<Pose> | undefined): void {
  const rule = brokenRuleOf(point);
  if (rule) throw new TypeError(`"${name}" must have ${rule}, not be ${JSON.stringify(point)}.`);
}

export function checkMetres(metres: unknown): void {
  if (typeof metres === 'number' && metres >= 0) return;
  throw new TypeError(`"metres" must be a number, 0 or more, not ${JSON.stringify(metres)}.`);
}
