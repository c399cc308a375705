import { defineTable, defineTimer, type RowOf } from '@applejack/core';
import { z } from 'zod';

const Bill = z.object({
  id: z.string(),
  characterId: z.string(),
  amount: z.int(),
  reason: z.string(),
});

/** One that was declined or withdrawn is kept, closed, until it would have lapsed, so it cannot be sent again at once. */
export const Invoices = defineTable({
  name: 'billing.invoices',
  row: Bill.extend({
    by: z.string(),
    job: z.string().nullable(),
    untilMs: z.number(),
    isOpen: z.boolean(),
  }),
  indexes: { payer: ({ characterId }) => characterId, sender: ({ by }) => by },
});
export type Invoice = RowOf<typeof Invoices>;

/** A fine is kept while it is owed or recent. It outlives its officer, so it has their name and account. */
export const Fines = defineTable({
  name: 'billing.fines',
  row: Bill.extend({
    officerName: z.string(),
    officerAccountId: z.string(),
    atMs: z.number(),
    owed: z.int(),
    isRecent: z.boolean(),
    isWaived: z.boolean(),
  }),
  indexes: {
    payer: ({ characterId }) => characterId,
    recentOfficer: ({ isRecent, officerAccountId }) => (isRecent ? officerAccountId : null),
  },
});
export type StoredFine = RowOf<typeof Fines>;

// Each deadline's key is the id of its row.
export const InvoiceOver = defineTimer({ name: 'billing.invoice-over', payload: z.string() });
export const FineAged = defineTimer({ name: 'billing.fine-aged', payload: z.string() });
