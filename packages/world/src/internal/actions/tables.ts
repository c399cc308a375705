import { Json, defineTable, defineTimer, type RowOf } from '@applejack/core';
import { z } from 'zod';
import { Coordinates } from '../space/features.ts';

export const ActionRows = defineTable({
  name: 'world.actions',
  row: z.object({
    id: z.string(),
    characterId: z.string(),
    kind: z.string(),
    payload: Json,
    interruptedBy: z.array(z.string()),
    startedAtMs: z.number(),
    endsAtMs: z.number(),
    /** Where the character stood when it began. */
    ...Coordinates,
    /** Set once it is over, until its kind has been told. Without a cause, it ran its course. */
    ending: z.object({ cause: z.string().optional() }).optional(),
  }),
  indexes: {
    doer: ({ characterId, ending }) => (ending ? undefined : characterId),
    pending: ({ characterId, ending }) => ending && characterId,
  },
});
export type ActionRow = RowOf<typeof ActionRows>;

export const ActionDue = defineTimer({
  name: 'world.action-due',
  payload: z.object({ actionId: z.string() }),
});
