import { defineTable } from '@applejack/core';
import { z } from 'zod';

/** By robber, from the start of a hold-up until its trail is cold. */
export const Alarms = defineTable({
  name: 'robbery.alarms',
  row: z.object({ id: z.string(), target: z.string(), place: z.string(), isUnderWay: z.boolean() }),
  indexes: { underWayAt: ({ target, isUnderWay }) => (isUnderWay ? target : undefined) },
});
