import { defineService, type Phrase } from '@applejack/core';
import type { TimedAction } from '@applejack/world';
import type { Recipe } from './content.ts';

/** Turns ingredients into products. It works for offline characters, wherever they left the world. */
export interface Crafting {
  /** Throws the `Refusal` `crafting.unknown-recipe` if there is no such definition. */
  require(recipeId: string): Recipe;
  /** Why a character could not start a batch now, or `undefined` if it could. */
  whyNot(characterId: string, recipeId: string, count: number): Phrase | undefined;
  /** Takes the ingredients and the money at once. `TimedActions.interrupt` gives them back. */
  start(
    characterId: string,
    recipeId: string,
    count: number,
  ): Pick<TimedAction, 'endsAtMs'> & { readonly craftId: string };
}

export const Crafting = defineService<Crafting>('Crafting');
