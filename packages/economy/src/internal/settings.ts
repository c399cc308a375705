import { DOLLARS, defineConfig, moneyFormatter, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

function showsAmount(format: string): boolean {
  try {
    const show = moneyFormatter({ format, decimals: 0 }, 'en');
    return show(123) !== show(124);
  } catch {
    return false;
  }
}

const Currency = z.object({
  format: z
    .string()
    .max(200)
    .refine(showsAmount, "expected an ICU message with one placeholder, such as '{amount} crowns'")
    .default(DOLLARS.format),
  decimals: z.int().min(0).max(4).default(0).describe('With 2, the amount 150 reads as 1.50'),
});

export const EconomyConfig = defineConfig({
  name: 'economy',
  schema: z
    .object({
      currency: Currency.prefault({}),
      startingCash: z.int().min(0).default(2000),
      laterCharacterShare: z
        .number()
        .min(0)
        .max(1)
        .default(0.25)
        .describe("Of startingCash, for each character after an account's first"),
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
