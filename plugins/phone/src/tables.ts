import { defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';

const Pair = z.object({ id: z.string(), ownerId: z.string(), otherId: z.string() });
const indexes = {
  owner: ({ ownerId }: z.output<typeof Pair>): string => ownerId,
  other: ({ otherId }: z.output<typeof Pair>): string => otherId,
};

export const pairId = (ownerId: string, otherId: string): string => `${ownerId}:${otherId}`;

/** By `pairId`. */
export const ContactRows = defineTable({ name: 'phone.contacts', row: Pair, indexes });

/**
 * Each phone has its own copy of a message or a payment. A row is written once, with the private fact
 * that hides it in the journal. A later write would show its text there.
 */
export const LineRows = defineTable({
  name: 'phone.lines',
  row: Pair.extend({
    /** Counts up within a phone. */
    number: z.int(),
    isOwn: z.boolean(),
    /** The words of a message, or the amount of a payment. */
    content: z.union([z.string(), z.int()]),
    atMs: z.number(),
  }),
  indexes,
});
export type Line = RowOf<typeof LineRows>;

/** By `pairId`, for chats that have unread lines. */
export const UnreadRows = defineTable({
  name: 'phone.unread',
  row: Pair.extend({ count: z.int() }),
  indexes,
});
