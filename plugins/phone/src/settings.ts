import { Money, defineConfig } from '@applejack/core';
import { z } from 'zod';

/** What an owner may write under `plugins.phone`. */
export const PhoneConfig = defineConfig({
  name: 'phone',
  schema: z.object({
    maxContacts: z.int().min(1).max(500).default(50),
    maxMessages: z.int().min(1).max(500).default(100),
    maxPayment: Money.min(0).default(10_000),
  }),
});
