import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const StorageConfig = defineConfig({
  name: 'storage',
  schema: z.object({
    /** Relative to the town's folder. */
    file: z.string().min(1).default('data/world.sqlite'),
    url: z
      .url({
        protocol: /^postgres(ql)?$/,
        error: 'expected a URL such as "postgres://user:password@host/database"',
      })
      .optional(),
    world: z
      .string()
      .regex(/^[a-z][a-z\d_-]{0,31}$/, 'expected up to 32 lowercase letters, digits and hyphens')
      .default('main'),
    journalDays: z
      .union(
        [z.number().positive(), z.literal('forever')],
        'expected a number of days, or "forever"',
      )
      .default(30),
    backupHours: z
      .union([z.number().positive(), z.literal('never')], 'expected a number of hours, or "never"')
      .default(24),
    backupsKept: z.int().positive().default(7),
    checkpointEntries: z.int().positive().max(1_000_000).default(20_000),
    outageMinutes: z.number().min(0).max(10_080).default(10),
  }),
});

export type StorageSettings = ConfigOf<typeof StorageConfig>;

const HOUR_MS = 3_600_000;
/** The journal holds the receipts of idempotency keys, which are honoured for a day. */
const MIN_JOURNAL_HOURS = 31;

/** Undefined is for ever. */
export function journalKeptMs({ journalDays }: StorageSettings): number | undefined {
  return journalDays === 'forever'
    ? undefined
    : Math.max(journalDays * 24, MIN_JOURNAL_HOURS) * HOUR_MS;
}
