import { expect, test } from 'vitest';
import { Tracker } from '../../state/tracking.ts';
import { CpuBudget } from '../cpu-budget.ts';
import { Backlog } from './backlog.ts';
import type { Watch } from './watch.ts';

/** Watchers, whose view takes 2 ms, on a clock that only work and waiting move. */
function crowd(length = 20) {
  let nowMs = 0;
  let idleMs = 0;
  let timer: { atMs: number; run: () => void } | undefined;
  const refreshed: string[] = [];
  const clock = {
    monotonicMs: () => nowMs,
    idleMs: () => idleMs,
    realMs: () => nowMs,
    defer: () => undefined,
    setTimer(delayMs: number, run: () => void) {
      timer = { atMs: nowMs + delayMs, run };
      return () => (timer = undefined);
    },
  };
  const backlog = new Backlog(
    clock,
    new CpuBudget(clock, { commandsPerSecond: Infinity, commandBurst: 1 }),
    new Tracker(),
    () => undefined,
  );
  const watchOf = (watcherId: string, viewName = 'nearby'): Watch => ({
    watcher: { kind: 'player', id: watcherId },
    callerId: watcherId,
    viewName,
    refresh() {
      nowMs += 2;
      refreshed.push(watcherId);
      return () => undefined;
    },
  });
  const ids = Array.from({ length }, (_, index) => `watcher-${index}`);
  const watches = ids.map((id) => watchOf(id));
  const outdateAll = () => watches.forEach((watch) => backlog.add(watch));
  /** Other work takes `busyShare` of the rest. */
  const takeAfterRest = (busyShare = 0) => {
    const due = timer;
    timer = undefined;
    const restMs = (due?.atMs ?? nowMs) - nowMs;
    nowMs += restMs;
    idleMs += restMs * (1 - busyShare);
    due?.run();
    backlog.take();
  };
  outdateAll();
  return { backlog, ids, refreshed, watchOf, outdateAll, takeAfterRest, now: () => nowMs };
}

test('watches take turns, oldest first, and each is refreshed once however often it went stale', () => {
  const { backlog, ids, refreshed, outdateAll, takeAfterRest } = crowd();
  outdateAll();
  backlog.take();
  expect(refreshed).toEqual(ids.slice(0, 2));
  for (let round = 0; round < 100; round++) takeAfterRest();
  expect(refreshed).toEqual(ids);
});

test.each([
  ['about half of an idle server', 20, 0, 0.45, 0.55],
  ['a twentieth of one with no time to spare', 20, 1, 0.045, 0.055],
  ['most of the little time there is, once they are late', 300, 0.8, 0.45, 0.6],
])('views that never catch up take %s, and starve nobody', (_, length, busyShare, least, most) => {
  const { ids, refreshed, outdateAll, takeAfterRest, now } = crowd(length);
  for (let round = 0; round < 2000; round++) {
    takeAfterRest(busyShare);
    outdateAll();
  }
  expect((refreshed.length * 2) / now()).toBeGreaterThan(least);
  expect((refreshed.length * 2) / now()).toBeLessThan(most);
  expect(refreshed.slice(-length).sort()).toEqual(ids.toSorted());
});

test('a view that seldom changes does not wait behind one that is always behind', () => {
  const { backlog, refreshed, watchOf, takeAfterRest } = crowd();
  backlog.add(watchOf('trader', 'trade'));
  for (let round = 0; round < 100; round++) takeAfterRest();
  expect(refreshed.indexOf('trader')).toBe(1);
});

test("what a command does to its caller's own views goes first, also when the time is spent", () => {
  const { backlog, refreshed, outdateAll } = crowd();
  backlog.take();
  backlog.during({ kind: 'player', id: 'watcher-19' }, outdateAll);
  expect(backlog.take()).toHaveLength(1);
  expect(refreshed.at(-1)).toBe('watcher-19');
});
