import type { Point } from '@applejack/world/contract';

/** A longer jump than this, in metres, is a teleport and is not smoothed. */
export const TELEPORT_METRES = 12;
const GLIDE_MS = 70;
const TURN_MS = 80;

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Moves a number towards a goal, at a pace that does not depend on the frame rate, and gets there. */
export function ease(from: number, to: number, elapsedMs: number, overMs: number): number {
  return Math.abs(to - from) < 0.01 ? to : from + (to - from) * (1 - Math.exp(-elapsedMs / overMs));
}

/** Smooths the server's ticks into motion. */
export function glide(from: Point, to: Point, elapsedMs: number): Point {
  if (gap(from, to) > TELEPORT_METRES) return to;
  return { x: ease(from.x, to.x, elapsedMs, GLIDE_MS), y: ease(from.y, to.y, elapsedMs, GLIDE_MS) };
}

/** Turns towards an angle by the shorter way. */
export function turn(from: number, to: number, elapsedMs: number, overMs = TURN_MS): number {
  const left = Math.atan2(Math.sin(to - from), Math.cos(to - from));
  return Math.abs(left) < 0.01 ? from : from + ease(0, left, elapsedMs, overMs);
}
