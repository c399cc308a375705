import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineView,
  reference,
} from '@applejack/core';
import { z } from 'zod';

/** The most that any recipe can be made at once. */
export const MAX_BATCH = 100;

const Id = z.string().min(1).max(100);
const Order = z.object({ characterId: z.string(), recipe: z.string(), count: z.int() });
const Work = Order.extend({ craftId: z.string() });

/** A character is about to hand over the ingredients and the money for a craft. */
export const StartingCraft = defineCancellableEvent('crafting.starting', Order);
/** A craft began. */
export const CraftStarted = defineEvent('crafting.started', Work);
/** A craft's time is up. Cancelling refunds it. */
export const FinishingCraft = defineCancellableEvent('crafting.finishing', Work);
/** A craft's ingredients were used up, and its products delivered. */
export const CraftFinished = defineEvent('crafting.finished', Work);
/** A craft ended early. Unless the cause is `'deleted'`, all that went into it was returned. */
export const CraftCancelled = defineEvent('crafting.cancelled', Work.extend({ cause: z.string() }));

/** It starts a timed action: `world.action` shows its progress, and `world.cancel` refunds it. */
export const Craft = defineCommand({
  name: 'crafting.craft',
  description: 'Make something from a recipe',
  alias: 'craft',
  input: z.object({
    recipe: reference('crafting.recipes').min(1).max(100),
    count: z.int().min(1).max(MAX_BATCH).default(1),
  }),
  output: z.object({ craftId: z.string(), endsAtMs: z.number() }),
});

const Named = z.object({ id: z.string(), name: z.string() });
const ShownGoods = z.object({
  item: z.string(),
  name: z.string(),
  icon: z.string().optional(),
  count: z.int(),
});
const Needed = ShownGoods.extend({ carried: z.int() });

/** Counts, cost and time are for one of a batch. The window of this name shows it. */
export const RecipesView = defineView({
  name: 'crafting.recipes',
  description: 'The recipes, and whether you could make each now',
  /** With a place, only the recipes whose station it is. */
  input: z.object({ place: Id.optional() }),
  output: z.object({
    recipes: z.array(
      Named.extend({
        ingredients: z.array(Needed),
        /** They must be carried, and are not used up. */
        tools: z.array(Needed),
        products: z.array(ShownGoods),
        cost: z.int(),
        seconds: z.number(),
        station: Named.nullable(),
        job: Named.nullable(),
        batchLimit: z.int(),
        /** The largest batch that you could start now. It is 0 if there is a `whyNot`. */
        possibleCount: z.int(),
        whyNot: z.object({ code: z.string(), message: z.string() }).nullable(),
      }),
    ),
  }),
});
