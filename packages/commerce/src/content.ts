import { defineContentKind, phrase, reference, type EntryOf, type Phrase } from '@applejack/core';
import { ItemKind } from '@applejack/items';
import { JobKind } from '@applejack/jobs';
import { PlaceKind } from '@applejack/world';
import { z } from 'zod';

const Price = z.int().min(1).max(1_000_000_000);
const Count = z.int().min(1).max(1_000_000);

const WareFields = z
  .object({
    item: reference(ItemKind),
    buyPrice: Price.optional().describe('What a player pays for one'),
    sellPrice: Price.optional().describe('What a player gets for one'),
    stock: Count.optional().describe('How many a full shelf has. Without it there is no limit'),
    restock: Count.optional().describe('How many arrive at a time. Without it the shelf is filled'),
  })
  .refine(
    ({ buyPrice, sellPrice }) => buyPrice !== undefined || sellPrice !== undefined,
    'expected a buyPrice, a sellPrice or both',
  );

/** The shops of the town. */
export const ShopKind = defineContentKind({
  name: 'commerce.shops',
  schema: z.object({
    name: z.string().min(1).max(100),
    place: reference(PlaceKind).describe('The name of a place on the map'),
    jobs: z
      .array(reference(JobKind))
      .min(1)
      .max(100)
      .optional()
      .describe('Serves only those on duty in one of these'),
    restockSeconds: z.number().min(1).max(100_000_000).default(300),
    wares: z.array(WareFields).min(1).max(500),
  }),
});

/** The definition of a shop. */
export type Shop = EntryOf<typeof ShopKind>;
/** Something that a shop buys or sells. */
export type Ware = Shop['wares'][number];

/** A shop's name, for translation. */
export function shopName({ id, name }: Shop): Phrase {
  return phrase(`commerce.shops.${id}.name`, name);
}
