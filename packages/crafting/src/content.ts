import { defineContentKind, reference, type EntryOf } from '@applejack/core';
import { ItemKind } from '@applejack/items/contract';
import { JobKind } from '@applejack/jobs';
import { z } from 'zod';
import { MAX_BATCH } from './contract.ts';

const ItemList = z
  .array(z.object({ item: reference(ItemKind), count: z.int().min(1).max(1000).default(1) }))
  .max(16)
  .refine(
    (list) => new Set(list.map(({ item }) => item)).size === list.length,
    'an item is listed twice',
  );

/** What can be made. Counts, cost and time are for one of a batch. */
export const RecipeKind = defineContentKind({
  name: 'crafting.recipes',
  schema: z.object({
    name: z.string().min(1).max(100),
    ingredients: ItemList.default([]).describe('Used up'),
    tools: ItemList.default([]).describe('Must be carried at the start, and are kept'),
    products: ItemList.min(1),
    cost: z.int().min(0).max(1_000_000).default(0).describe("In the currency's smallest unit"),
    seconds: z.number().min(0.1).max(86_400),
    station: z.string().min(1).max(100).optional().describe('A kind of place, or the name of one'),
    job: reference(JobKind).optional().describe('The maker must be on duty in it'),
    batchLimit: z.int().min(1).max(MAX_BATCH).default(10).describe('The most made at once'),
  }),
});

/** The definition of a recipe. */
export type Recipe = EntryOf<typeof RecipeKind>;
