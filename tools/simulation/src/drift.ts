import type { Json } from '@applejack/core';
import { z } from 'zod';

const TOLERANCE = 0.01;

const Rates = z.object({
  atMs: z.number().optional(),
  perSecond: z.number().optional(),
  litresPerSecond: z.number().optional(),
  max: z.number().optional(),
  drift: z.object({ atMs: z.number(), perSecond: z.number() }).optional(),
});

/** A view's leaves by path, as a client shows them now: it moves each value on at its stated rate. */
function* leavesOf(part: Json, nowMs: number, path = '', sinceMs = 0): Iterable<[string, Json]> {
  if (typeof part !== 'object' || part === null) {
    yield [path, part];
    return;
  }
  const { drift, ...rates } = Rates.safeParse(part).data ?? {};
  const { atMs = sinceMs, perSecond = 0, litresPerSecond = 0, max } = { ...rates, ...drift };
  const speeds = new Map([
    ['value', perSecond],
    ['litres', -litresPerSecond],
  ]);
  for (const [key, inner] of Object.entries<Json>(part)) {
    const speed = speeds.get(key);
    if (speed && typeof inner === 'number') {
      const moved = inner + (speed * (nowMs - atMs)) / 1000;
      yield [`${path}/${key}`, Math.min(Math.max(moved, 0), max ?? Infinity)];
    } else if (key !== 'atMs' && key !== 'nowMs') {
      yield* leavesOf(inner, nowMs, `${path}/${key}`, atMs);
    }
  }
}

/** Says where two readings of a view would look different at one moment, if anywhere. */
export function differenceBetween(watched: Json, fresh: Json, nowMs: number): string | undefined {
  if (JSON.stringify(watched) === JSON.stringify(fresh)) return undefined;
  const old = new Map(leavesOf(watched, nowMs));
  const now = new Map(leavesOf(fresh, nowMs));
  for (const path of new Set([...old.keys(), ...now.keys()])) {
    const [a, b] = [old.get(path), now.get(path)];
    const isNear = typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < TOLERANCE;
    if (a !== b && !isNear) return `${path} is ${JSON.stringify(a)}, not ${JSON.stringify(b)}`;
  }
  return undefined;
}
