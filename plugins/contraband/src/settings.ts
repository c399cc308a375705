import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const ContrabandConfig = defineConfig({
  name: 'contraband',
  schema: z.object({
    marketPlace: z
      .string()
      .min(1)
      .max(100)
      .nullable()
      .default('pawn-shop')
      .describe('Null for anywhere'),
    destroySeconds: z.int().min(1).max(3600).default(5),
  }),
});

export type Settings = ConfigOf<typeof ContrabandConfig>;
