import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const Most = z.int().positive().max(1000);

export const DualityConfig = defineConfig({
  name: 'duality',
  schema: z
    .object({
      startingHope: z.int().nonnegative().default(2),
      startingFearPerCharacter: z.int().nonnegative().default(1),
      maxHope: Most.default(6),
      maxStress: Most.default(6),
      maxFear: Most.default(12),
    })
    .refine(({ startingHope, maxHope }) => startingHope <= maxHope, {
      path: ['startingHope'],
      error: 'expected no more than maxHope',
    }),
});
export type Settings = ConfigOf<typeof DualityConfig>;
