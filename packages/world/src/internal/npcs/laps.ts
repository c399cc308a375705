import { Refusal } from '@applejack/core';
import type { Layout } from '../space/layout.ts';
import { distanceBetween, type Point } from '../space/points.ts';
import { tileKey } from '../space/terrain.ts';

const MAX_CACHED = 2000;

export interface Step {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
  readonly atMs: number;
}

const cache = new WeakMap<Layout, Map<string, readonly Step[]>>();

/** It keeps clear of doors if it can, since any may be locked. Nothing if there is no way. */
function wayBetween(layout: Layout, from: Point, to: Point): Point[] | undefined {
  const { terrain, doorsByTile } = layout;
  const pathfinder = layout.pathfinder();
  if (!terrain || !pathfinder) return [to];
  const isClosed = (column: number, row: number): boolean => doorsByTile.has(tileKey(column, row));
  for (const ground of [{ ...terrain, isClosed }, terrain]) {
    try {
      const turns = pathfinder.find({ x: from.x, y: from.y }, { x: to.x, y: to.y }, ground);
      return [...turns.slice(0, -1).map((turn) => ({ ...turn, z: from.z })), to];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

function findLap(layout: Layout, stops: readonly Point[], speed: number, pauseMs: number): Step[] {
  const [start] = stops;
  if (!start) return [];
  const steps: Step[] = [];
  let [here, atMs] = [start, 0];
  function go(to: Point, takesMs: number): void {
    [here, atMs] = [to, atMs + takesMs];
    steps.push({ x: to.x, y: to.y, z: to.z, atMs });
  }
  go(start, 0);
  for (const stop of [...stops.slice(1), start]) {
    const way = distanceBetween(here, stop) > 0 ? wayBetween(layout, here, stop) : undefined;
    if (!way) continue;
    for (const turn of way) go(turn, Math.ceil((distanceBetween(here, turn) / speed) * 1000));
    if (pauseMs > 0) go(stop, pauseMs);
  }
  return atMs > 0 ? steps : [];
}

/** The steps from the first stop, by each that can be reached, and back. There are none if it has nowhere to go. */
export function lapOf(
  layout: Layout,
  stops: readonly Point[],
  metresPerSecond: number,
  pauseMs: number,
): readonly Step[] {
  const laps = cache.get(layout) ?? new Map<string, readonly Step[]>();
  if (laps.size >= MAX_CACHED) laps.clear();
  const key = JSON.stringify([stops, metresPerSecond, pauseMs]);
  const lap = laps.get(key) ?? findLap(layout, stops, metresPerSecond, pauseMs);
  cache.set(layout, laps.set(key, lap));
  return lap;
}
