import { defineConfig } from '@applejack/core';
import { z } from 'zod';

const Amount = z.int().min(1).max(1_000_000_000);
const JobIds = z.array(z.string().min(1).max(100)).max(100);

export const BillingConfig = defineConfig({
  name: 'billing',
  schema: z.object({
    maxInvoice: Amount.default(50_000),
    invoiceSeconds: z.int().min(1).max(86_400).default(120).describe('How long an invoice waits'),
    maxInvoices: z.int().min(1).max(20).default(3).describe('How many may wait for one payer'),
    finingJobs: JobIds.default(['officials.officer', 'officials.commander']).describe(
      'Those on duty in these may fine',
    ),
    waivingJobs: JobIds.default(['officials.mayor']).describe(
      'Those on duty in these may waive a fine',
    ),
    maxFine: Amount.default(1000),
    recentSeconds: z
      .int()
      .min(1)
      .max(86_400)
      .default(3600)
      .describe('How long a fine counts towards the limits, and can be waived once paid'),
    maxRecentlyFined: Amount.default(2000).describe(
      "The most that one character's recent fines may add up to",
    ),
    maxRecentFinesIssued: z.int().min(1).max(1000).default(20).describe('By one account'),
  }),
});
