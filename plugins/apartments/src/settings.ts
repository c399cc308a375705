import { defineConfig } from '@applejack/core';
import { z } from 'zod';

const Amount = z.int().min(0).max(1_000_000_000);

export const ApartmentsConfig = defineConfig({
  name: 'apartments',
  schema: z.object({
    place: z.string().min(1).default('apartments').describe('The lobby'),
    moveInPrice: Amount.default(400),
    rent: Amount.default(20).describe('For each payday that the tenant draws'),
    maxGuests: z.int().min(0).max(50).default(8),
    chestSlots: z.int().min(1).max(1000).default(16),
    restSeconds: z.number().min(0.1).max(3600).default(20),
    restHealth: z.number().positive().default(25),
  }),
});
