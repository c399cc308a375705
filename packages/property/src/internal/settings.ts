import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const Amount = z.int().min(0).max(1_000_000_000);

export const PropertyConfig = defineConfig({
  name: 'property',
  schema: z
    .object({
      price: Amount.default(150),
      refund: Amount.default(75),
      tax: Amount.default(50).describe('For each property, each payday'),
      absentPaydays: z
        .int()
        .min(1)
        .default(12)
        .describe('An owner who is away is taxed once in this many paydays'),
      maxOwned: z
        .int()
        .min(0)
        .max(100)
        .default(2)
        .describe("For all of an account's characters together"),
      maxKeyholders: z.int().min(0).max(200).default(32),
      stash: z
        .object({
          slots: z.int().min(1).max(1000).default(40),
          maxWeight: z.number().min(0).max(1_000_000).default(200),
        })
        .prefault({}),
      lockpick: z
        .object({
          seconds: z.number().min(0.1).max(3600).default(10),
          snapChance: z.number().min(0).max(1).default(0.25),
        })
        .prefault({}),
    })
    .refine(({ price, refund }) => refund <= price, {
      path: ['refund'],
      error: 'is more than the price, so buying and selling would make money',
    }),
});

export type Settings = ConfigOf<typeof PropertyConfig>;
