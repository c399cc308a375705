import { defineTable, defineTimer, type RowOf } from '@applejack/core';
import { z } from 'zod';

/** One side of an open trade, by character id. Both sides have the same `revision`. */
export const Sides = defineTable({
  name: 'commerce.sides',
  row: z.object({
    id: z.string(),
    partnerId: z.string(),
    tradeId: z.string(),
    revision: z.string(),
    money: z.int(),
    stacks: z.array(z.object({ stackId: z.string(), item: z.string(), count: z.int() })),
    isConfirmed: z.boolean(),
  }),
});
export type Side = RowOf<typeof Sides>;

/** By the id of the character who asks. */
export const Requests = defineTable({
  name: 'commerce.requests',
  row: z.object({ id: z.string(), to: z.string() }),
  indexes: { to: (row) => row.to },
});

export const RequestLapses = defineTimer({ name: 'commerce.request-lapses', payload: z.string() });
