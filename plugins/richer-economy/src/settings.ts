import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

/** What an owner may write under `plugins.richer-economy`. */
export const Config = defineConfig({
  name: 'richer-economy',
  schema: z.object({
    taxPercent: z.int().min(0).max(100).default(10),
    paymentLimit: z.int().positive().default(100_000),
    cardPrice: z.int().positive().default(10),
  }),
});

export type Settings = ConfigOf<typeof Config>;
