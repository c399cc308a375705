import { Text, defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';

const Stop = z.object({
  place: z.string(),
  at: z.object({ x: z.number(), y: z.number(), z: z.number().optional() }),
  /** For the leg that ends here. */
  pay: z.int(),
  tip: z.int(),
  allowedMs: z.int(),
});
export type Stop = z.output<typeof Stop>;

/** By character. It holds all its terms, so that a change of content alters no errand under way. */
export const Errands = defineTable({
  name: 'errands.errands',
  row: z.object({
    id: z.string(),
    /** Makes each errand's people look different. */
    errandId: z.string(),
    kind: z.enum(['delivery', 'fare']),
    route: z.string(),
    /** The parcel or the passenger. */
    load: Text,
    stops: z.array(Stop).min(1),
    reached: z.int(),
    /** Null once the tip is missed. */
    tipUntilMs: z.number().nullable(),
    earned: z.int(),
  }),
});
export type Errand = RowOf<typeof Errands>;

/** By character, from its first errand. */
export const Records = defineTable({
  name: 'errands.records',
  row: z.object({ id: z.string(), completed: z.int(), earned: z.int() }),
});
