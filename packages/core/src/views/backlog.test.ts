import { expect, test } from 'vitest';
import { Backlog } from './backlog.ts';

/** Twenty watchers, whose views take 3 ms each on a clock that only work and waiting move. */
function crowd() {
  let nowMs = 0;
  let timer: { atMs: number; run: () => void } | undefined;
  const refreshed: string[] = [];
  const clock = {
    monotonicMs: () => nowMs,
    realMs: () => nowMs,
    defer: () => undefined,
    setTimer(delayMs: number, run: () => void) {
      timer = { atMs: nowMs + delayMs, run };
      return () => (timer = undefined);
    },
  };
  const backlog = new Backlog(clock, () => undefined);
  const ids = Array.from({ length: 20 }, (_, index) => `watcher-${index}`);
  const refreshes = ids.map((id) => () => {
    nowMs += 3;
    refreshed.push(id);
    return () => undefined;
  });
  const outdateAll = () =>
    refreshes.forEach((refresh, at) => backlog.add(`watcher-${at}`, refresh));
  const takeAfterRest = () => {
    const due = timer;
    timer = undefined;
    nowMs = due?.atMs ?? nowMs;
    due?.run();
    backlog.take();
  };
  outdateAll();
  return { backlog, ids, refreshed, outdateAll, takeAfterRest, now: () => nowMs };
}

test('views take turns, oldest first, and each is refreshed once however often it went stale', () => {
  const { backlog, ids, refreshed, takeAfterRest } = crowd();
  backlog.take();
  expect(refreshed).toEqual(ids.slice(0, 2));
  expect(backlog.delayMs).toBe(6);
  for (let round = 0; round < 100; round++) takeAfterRest();
  expect(refreshed).toEqual(ids);
  expect(backlog.delayMs).toBe(0);
});

test('views that never catch up take a quarter of the time, and starve nobody', () => {
  const { ids, refreshed, outdateAll, takeAfterRest, now } = crowd();
  for (let round = 0; round < 1000; round++) {
    takeAfterRest();
    outdateAll();
  }
  expect((refreshed.length * 3) / now()).toBeCloseTo(0.25, 2);
  expect(refreshed.slice(-20).sort()).toEqual(ids.toSorted());
});

test("what a command does to its caller's own views goes first, also when the time is spent", () => {
  const { backlog, refreshed, outdateAll } = crowd();
  backlog.take();
  backlog.during('watcher-19', outdateAll);
  expect(backlog.take()).toHaveLength(1);
  expect(refreshed.at(-1)).toBe('watcher-19');
});
