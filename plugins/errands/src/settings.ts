import { defineConfig } from '@applejack/core';
import { z } from 'zod';

export const ErrandsConfig = defineConfig({
  name: 'errands',
  schema: z.object({
    payPercent: z.number().min(1).max(100_000).default(100).describe("Scales every route's pay"),
    leastLegMetres: z
      .number()
      .min(10)
      .max(10_000)
      .default(25)
      .describe('No stop is nearer than this to the one before'),
    marksDispatchers: z
      .boolean()
      .default(true)
      .describe('Shows the dispatchers to those who have never taken an errand'),
  }),
});
