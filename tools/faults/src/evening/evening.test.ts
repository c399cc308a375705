/** @module-tag long */
import { expect, test } from 'vitest';
import { playEvening } from './evening.ts';
import { shortfalls } from './verdict.ts';

test(
  'no guard is passed and no action is lost in an evening of abuse and bad plugins',
  { timeout: 600_000 },
  async () => {
    const evening = await playEvening({ bots: 10, minutes: 0.1, seed: 1 });
    expect([evening.pausesMs.length, evening.quarantines]).toEqual([4, 2]);
    expect(Math.min(evening.payments, evening.forbidden, evening.pestRequests)).toBeGreaterThan(20);
  },
);

test('a long pause, slow answers or growing memory fail the full evening', () => {
  const waits = { alone: { p50Ms: 2 }, withPest: { p50Ms: 6 } };
  const good = { pausesMs: [15_000], waits, megabytes: [50, 90, 60, 55, 90, 60] };
  expect(shortfalls(good)).toEqual([]);
  for (const bad of [
    { pausesMs: [15_001] },
    { waits: { ...waits, withPest: { p50Ms: 6.1 } } },
    { megabytes: [50, 54, 58, 62, 66, 70] },
  ])
    expect(shortfalls({ ...good, ...bad })).toHaveLength(1);
});
