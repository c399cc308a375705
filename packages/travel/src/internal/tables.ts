import { Parcel } from '@applejack/characters';
import { defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import { Journey } from '../ports.ts';

/**
 * By character: the last journey that this world sent it on or landed, written in that same commit.
 * A departure's keeps the luggage, so the worlds' backups alone can rebuild the register.
 */
export const Stamps = defineTable({
  name: 'travel.stamps',
  row: z.object({
    id: z.string(),
    journey: Journey,
    luggage: z.array(Parcel).nullable(),
    isCalledOff: z.boolean(),
  }),
});
export type Stamp = RowOf<typeof Stamps>;
