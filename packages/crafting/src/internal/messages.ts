import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';
import type { Recipe } from '../content.ts';

export const UnknownRecipe = defineMessage<{ recipe: string }>(
  'crafting.unknown-recipe',
  'There is no recipe "{recipe}".',
);
export const BadBatch = defineMessage<{ max: number }>(
  'crafting.bad-batch',
  'You can make from 1 to {max, number} of those at once.',
);
export const WrongJob = defineMessage<{ job: Text }>(
  'crafting.wrong-job',
  'You must be on duty as {job}.',
);
export const NoStation = defineMessage<{ station: Text }>(
  'crafting.no-station',
  'That is made at: {station}.',
);
export const Lacking = defineMessage<{ count: number; item: Text }>(
  'crafting.lacking',
  'You need {count, number} × {item}.',
);
export const CannotAfford = defineMessage<{ amount: number }>(
  'crafting.cannot-afford',
  'You need ${amount, number} in cash.',
);
export const Busy = defineMessage('crafting.busy', 'Finish what you are working on first.');
export const Making = defineMessage<{ count: number; recipe: Text }>(
  'crafting.making',
  '{recipe}{count, plural, =1 {} other { × #}}',
);
export const Made = defineMessage<{ work: Text }>('crafting.made', 'Finished: {work}.');
export const Stopped = defineMessage<{ work: Text }>(
  'crafting.stopped',
  'Stopped: {work}. You have back all that you put in.',
);
export const WorkHere = defineMessage('crafting.work-here', 'Make or gather something');
export const WorkByHand = defineMessage('crafting.work-by-hand', 'Craft');
export const CostReason = defineMessage('crafting.reasons.cost', 'Crafting');
export const RefundReason = defineMessage('crafting.reasons.refund', 'Crafting refund');

export function recipeName({ id, name }: Pick<Recipe, 'id' | 'name'>): Phrase {
  return phrase(`crafting.recipes.${id}.name`, name);
}

export const CraftingTitle = defineMessage('crafting.panel.crafting-title', 'Crafting');
export const NoRecipes = defineMessage('crafting.panel.no-recipes', 'Nothing can be made here.');
export const Seconds = defineMessage<{ seconds: number }>(
  'crafting.panel.seconds',
  '{seconds, number, ::.#} s',
);
export const Cost = defineMessage<{ amount: number }>('crafting.panel.cost', '${amount, number}');
export const Needed = defineMessage<{ item: Text; carried: number; count: number }>(
  'crafting.panel.needed',
  '{item} {carried, number}/{count, number}',
);
export const HowMany = defineMessage('crafting.panel.how-many', 'How many');
export const MakeLabel = defineMessage('crafting.panel.make-label', 'Make');
