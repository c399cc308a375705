import { asset, defineContentKind, type EntryOf } from '@applejack/core';
import { z } from 'zod';

/** The most that one stack can hold, and so the most that one action can move. */
export const MAX_COUNT = 1_000_000;

/** The slot of what a character holds. */
export const HAND = 'hand';

/** Where an item is held or worn, such as `hand`, `body`, `head` or `face`. Content may name others. */
export const EquipmentSlot = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,29}$/, 'expected a short name such as "hand"');

const Colour = z.string().regex(/^#[\da-f]{6}$/i, 'Write a colour as #rrggbb');

/** The definitions of items, under the key `items` in a content file. */
export const ItemKind = defineContentKind({
  name: 'items',
  schema: z.object({
    name: z.string().min(1).max(100),
    description: z.string().max(1000).optional(),
    category: z.string().min(1).max(100).default('misc'),
    /** A picture in `public/`. An entry holds its URL. */
    icon: asset('picture').optional(),
    /** Of one, in kilograms. It counts to the nearest gram. */
    weight: z.number().min(0).max(10_000),
    stackLimit: z.int().min(1).max(MAX_COUNT).default(1),
    /** The most that one character may carry, in bags or not. */
    carryLimit: z.int().min(1).max(MAX_COUNT).optional(),
    /** In world time. Past it the item is spoiled. */
    shelfLifeMinutes: z.number().positive().max(100_000_000).optional(),
    /** Makes the item a bag, which holds this many stacks and kilograms. */
    bag: z
      .object({ slots: z.int().min(1).max(200), maxWeight: z.number().min(0).max(1_000_000) })
      .optional(),
    /** Lets a character hold or wear the item. Others see the `icon` of one that is held. */
    equip: z
      .object({
        slot: EquipmentSlot,
        /** The colours that it gives its wearer. */
        look: z
          .object({ hat: Colour, mask: Colour, vest: Colour, top: Colour, bottom: Colour })
          .partial()
          .default({}),
      })
      .optional(),
    /** Each names an effect, and its other fields are that effect's parameters. */
    effects: z
      .array(z.looseObject({ effect: z.string() }))
      .max(32)
      .default([]),
    /** Whether using one uses it up. */
    consumable: z.boolean().default(true),
  }),
});

/** The definition of an item. */
export type Item = EntryOf<typeof ItemKind>;

/** The picture in `public/` to show for an item that has no `icon`. */
export const DEFAULT_ITEM_ICON = 'item.svg';
