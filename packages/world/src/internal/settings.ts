import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const MAX_REACH_METRES = 100;
const Speed = z.number().positive().max(100);

export const WorldConfig = defineConfig({
  name: 'world',
  schema: z.object({
    space: z.enum(['map', 'engine']).default('map'),
    walkMetresPerSecond: Speed.default(3.8),
    runMetresPerSecond: Speed.default(7),
    reachMetres: z.number().positive().max(MAX_REACH_METRES).default(3),
    sightMetres: z.number().min(1).max(1000).default(32),
    actionLeewayMetres: z.number().min(0).max(100).default(0.5),
    dayMinutes: z
      .number()
      .min(0)
      .max(10_080)
      .refine((minutes) => minutes === 0 || minutes >= 1, 'expected 0, or at least 1')
      .default(60)
      .describe('Real minutes in a day. With 0, the time stands still'),
    startHour: z.number().min(0).lt(24).default(8),
    dawnHour: z.number().min(1).max(11).default(6),
    duskHour: z.number().min(13).max(23).default(21),
    checkpointSeconds: z.number().min(1).max(600).default(5),
  }),
});

export type Settings = ConfigOf<typeof WorldConfig>;
