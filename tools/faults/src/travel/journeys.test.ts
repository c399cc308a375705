/** @module-tag long */
import { usePostgres } from '@applejack/test-cluster';
import { expect, test } from 'vitest';
import { travelUnderFire } from './journeys.ts';

const newDatabase = usePostgres();

test(
  'travellers among three worlds outlive a few kills and a crash of the database',
  { timeout: 600_000 },
  async (context) => {
    const tally = await travelUnderFire({
      rounds: 4,
      seed: 1,
      database: await newDatabase(context),
    });
    expect(tally).toMatchObject({ kills: 4, restarts: 1 });
    expect(Math.min(tally.arrivals, tally.interrupted, tally.trades)).toBeGreaterThan(0);
  },
);
