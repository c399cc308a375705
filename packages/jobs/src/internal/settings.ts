import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const JobsConfig = defineConfig({
  name: 'jobs',
  schema: z.object({
    defaultJob: z.string().min(1).nullable().default('citizen'),
    place: z.string().min(1).nullable().default('job-centre'),
    localJobs: z
      .array(z.string())
      .default([])
      .describe('Jobs that do not travel to or from this world'),
    maxJobs: z.int().min(1).max(100).default(3),
    rejoinSeconds: z.number().min(0).default(300),
    paydaySeconds: z.number().min(1).default(300),
    paydayBatchSize: z.int().min(1).default(25),
    unpaidConditions: z.array(z.string()).default(['downed', 'jailed']),
  }),
});

export type Settings = ConfigOf<typeof JobsConfig>;
