/** A position or a direction, in metres. */
export interface Point {
  readonly x: number;
  readonly y: number;
  /** The height. Without it, 0. */
  readonly z?: number;
  /** Without it, the town itself. Nothing in one instance is near anything in another. */
  readonly instance?: string;
}

/** A rectangle, whose `x` and `y` are its top left corner, and the air above it. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
  /** How far it reaches up from `z`. The default is 4 m. */
  readonly rise?: number;
}

/** A point, and the way to face there. */
export interface Pose extends Point {
  /** In degrees clockwise from the top of the map. */
  readonly heading?: number;
}

/** No coordinate is further from 0. */
export const MAX_METRES = 32_000;
export const MAX_INSTANCE_LENGTH = 100;
const DEFAULT_RISE = 4;
/** An area starts this far below its `z`, since an engine's ground is never quite level. */
const FOOTING = 1;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Copies the point out of anything that has one. It leaves out a `z` of 0, and the town's `''`. */
export function pointOf({ x, y, z, instance }: Point): Point {
  if (instance) return z ? { x, y, z, instance } : { x, y, instance };
  return z ? { x, y, z } : { x, y };
}

export function isSameInstance(a: Point, b: Point): boolean {
  return (a.instance ?? '') === (b.instance ?? '');
}

/** Whether two points are one, also in height and instance. */
export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && (a.z ?? 0) === (b.z ?? 0) && isSameInstance(a, b);
}

export function isInRange({ x, y, z = 0 }: Point): boolean {
  return Math.abs(x) <= MAX_METRES && Math.abs(y) <= MAX_METRES && Math.abs(z) <= MAX_METRES;
}

/** It is infinite between instances. */
export function distanceBetween(a: Point, b: Point): number {
  if (!isSameInstance(a, b)) return Infinity;
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + ((a.z ?? 0) - (b.z ?? 0)) ** 2);
}

/** The middle of its floor. */
export function centreOf({ x, y, z, instance, width, height }: Area): Point {
  return pointOf({ x: x + width / 2, y: y + height / 2, z, instance });
}

/** The point of an area that is nearest to `point`. */
export function nearestIn(area: Area, point: Point): Point {
  const { x, y, z = 0, instance, width, height, rise = DEFAULT_RISE } = area;
  return pointOf({
    x: clamp(point.x, x, x + width),
    y: clamp(point.y, y, y + height),
    z: clamp(point.z ?? 0, z - FOOTING, z + rise),
    instance,
  });
}

/** To a point, or to the nearest part of an area. */
export function gapBetween(from: Point, target: Point | Area): number {
  if (!('width' in target) || !isSameInstance(from, target)) return distanceBetween(from, target);
  const { x, y, z = 0, width, height, rise = DEFAULT_RISE } = target;
  const across = from.x - clamp(from.x, x, x + width);
  const down = from.y - clamp(from.y, y, y + height);
  const up = (from.z ?? 0) - clamp(from.z ?? 0, z - FOOTING, z + rise);
  return Math.sqrt(across * across + down * down + up * up);
}

/** An area has its top and left edges, but not the others, so neighbours do not overlap. */
export function contains(area: Area, point: Point): boolean {
  const { x, y, width, height } = area;
  const isOver = point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
  return isOver && gapBetween(point, area) === 0;
}

/** From 0 to under 360. */
export function toHeading(degrees: number): number {
  return degrees >= 0 && degrees < 360 ? degrees + 0 : ((degrees % 360) + 360) % 360;
}

/** To the degree, so that a straight walk keeps one heading. Nothing if the step has no direction. */
export function headingBetween(from: Point, to: Point): number | undefined {
  if (from.x === to.x && from.y === to.y) return undefined;
  return toHeading(Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI));
}

/** The most positions that one `world.report` takes. */
export const MAX_REPORTED = 4096;
