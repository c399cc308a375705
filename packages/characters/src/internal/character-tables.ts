import { LOOK_ALIKE_INDEXES, nameKey } from '@applejack/accounts';
import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { Parcel } from '../contracts/parcels.ts';

export const CharacterRows = defineTable({
  name: 'characters.characters',
  row: z.object({ id: z.string(), accountId: z.string(), name: z.string(), slot: z.int() }),
  // The index of names is not unique, or a newer Unicode that joins two names would stop the boot.
  indexes: {
    account: ({ accountId }) => accountId,
    name: ({ name }) => nameKey(name),
    ...LOOK_ALIKE_INDEXES,
  },
});

export const Descriptions = defineTable({
  name: 'characters.descriptions',
  row: z.object({ id: z.string(), text: z.string() }),
});

/** Those that have crossed to or from another world. `unopened` is what one has with it that this world cannot use. */
export const TravellerRows = defineTable({
  name: 'characters.travellers',
  row: z.object({
    id: z.string(),
    isAway: z.boolean(),
    isNative: z.boolean(),
    unopened: z.array(Parcel),
  }),
  indexes: { away: ({ isAway }) => (isAway ? 'away' : null) },
});
