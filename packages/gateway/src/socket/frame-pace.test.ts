import { expect, test } from 'vitest';
import { FramePace } from './frame-pace.ts';

/** The most that one who sees few others skips, after each second at these shares. */
function skipsAfter(viewerCount: number, busyShares: number[]) {
  const left = [...busyShares];
  const pace = new FramePace(() => left.shift());
  return busyShares.map(() => {
    for (let tick = 0; tick < 20; tick++) pace.countTick(viewerCount);
    return Math.max(...[0, 1, 2, 3].map((turn) => pace.ticksToSkip(10, turn)));
  });
}

test('a crowd gets fewer frames, and never under five a second', () => {
  const pace = new FramePace(() => 0);
  expect([79, 80, 160, 240, 2000].map((count) => pace.ticksToSkip(count, 0))).toEqual([
    0, 1, 2, 3, 3,
  ]);
});

test('those whose pace changes in one tick are spread over the ticks that follow', () => {
  const pace = new FramePace(() => 0);
  expect([0, 1, 2, 3].map((turn) => pace.ticksToSkip(300, turn))).toEqual([3, 2, 1, 0]);
});

test('a full server slows all frames by steps, holds them while it is busy, and recovers', () => {
  expect(skipsAfter(1000, [0.8, 1, 1, 1, 1, 0.7, 0.5, 0.5, 0.5, 0.5])).toEqual([
    0, 1, 2, 3, 3, 3, 2, 1, 0, 0,
  ]);
});

test('a small town keeps its frames, whatever else its server is busy with', () => {
  expect(skipsAfter(50, [1, 1, 1])).toEqual([0, 0, 0]);
});
