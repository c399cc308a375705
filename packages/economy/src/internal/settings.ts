import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const EconomyConfig = defineConfig({
  name: 'economy',
  schema: z
    .object({
      startingCash: z.int().min(0).default(2000),
      maxBalance: z.int().min(1).default(1_000_000_000),
      bankPlace: z.string().min(1).default('bank'),
      maxOwnedAccounts: z.int().min(0).max(100).default(3),
      maxMemberships: z.int().min(0).max(100).default(20),
      maxMembers: z.int().min(1).max(1000).default(50),
    })
    .refine(({ startingCash, maxBalance }) => startingCash <= maxBalance, {
      path: ['startingCash'],
      error: 'cannot be more than maxBalance',
    }),
});

export type Settings = ConfigOf<typeof EconomyConfig>;
