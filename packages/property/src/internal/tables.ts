import { defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import { Keyholder } from '../contract.ts';

/** By the property's id. */
export const Deeds = defineTable({
  name: 'property.deeds',
  row: z.object({
    id: z.string(),
    ownerId: z.string(),
    pricePaid: z.int().optional(),
    /** How many paydays have begun since its tax was last due. */
    untaxedPaydays: z.int().optional(),
    /** How many times its tax fell due while its owner was in another world. */
    arrears: z.int().optional(),
    /** Those that it had when it was bought. Any that remains leads back to it. */
    doorIds: z.array(z.string()),
    /** New with each purchase, so that no buyer inherits a stash. */
    stashKey: z.string().nullable(),
  }),
  indexes: { owner: ({ ownerId }) => ownerId, stash: ({ stashKey }) => stashKey },
});
export type Deed = RowOf<typeof Deeds>;

export const Keys = defineTable({
  name: 'property.keys',
  row: z.object({ id: z.string(), propertyId: z.string(), keyholder: Keyholder }),
  indexes: {
    property: ({ propertyId }) => propertyId,
    character: ({ keyholder }) => (keyholder.kind === 'character' ? keyholder.id : null),
  },
});

export function keyId(propertyId: string, { kind, id }: Keyholder): string {
  return JSON.stringify([propertyId, kind, id]);
}

/** By the property's id. Without a row, the map says whether it is locked. */
export const Locks = defineTable({
  name: 'property.locks',
  row: z.object({ id: z.string(), isLocked: z.boolean() }),
});
