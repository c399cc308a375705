import { defineTimedAction } from '@applejack/world';
import { z } from 'zod';

export const ESCROW_KIND = 'crafting.escrow';
export const COST = 'crafting.cost';

/** It holds the terms on which it began, so that an edit to the recipe changes no craft under way. */
export const CraftTerms = z.object({
  craftId: z.string(),
  recipe: z.string(),
  name: z.string(),
  count: z.int(),
  paid: z.int(),
  products: z.array(z.object({ item: z.string(), count: z.int() })),
});
export type CraftTerms = z.output<typeof CraftTerms>;

export const CraftAction = defineTimedAction({
  name: 'crafting.craft',
  payload: CraftTerms,
  interruptedBy: ['moving', 'downed', 'cancelling'],
});
