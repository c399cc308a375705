import { defineQuery } from '@applejack/core';
import { z } from 'zod';
import { ViewCharts } from './console.ts';

const BackupStatus = z.object({
  /** Null if automatic backups are switched off. */
  everyHours: z.number().nullable(),
  isRunning: z.boolean(),
  last: z.object({ name: z.string(), atMs: z.number(), bytes: z.int() }).nullable(),
  /** Of the latest try, if that failed. */
  failure: z.object({ atMs: z.number(), message: z.string() }).nullable(),
});

/** How the automatic backups are doing. */
export type BackupStatus = z.output<typeof BackupStatus>;

export const BackupsQuery = defineQuery({
  name: 'server.backups',
  description: 'The last automatic backup, and any failure since',
  actor: 'any',
  permission: ViewCharts,
  output: BackupStatus,
});
