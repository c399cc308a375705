import {
  defineRegistry,
  defineService,
  type JsonObject,
  type Phrase,
  type Text,
} from '@applejack/core';
import type { z } from 'zod';
import type { Item } from './contract.ts';

/** One use of one item. */
export interface ItemUse {
  readonly characterId: string;
  /** The id of its definition. */
  readonly item: string;
  readonly metadata: JsonObject;
}

/** Something that using an item can do. */
export interface ItemEffect<P = unknown> {
  /** What content calls it, in its owner's namespace. */
  readonly name: string;
  /** Every item that names the effect is checked against this when content loads. */
  readonly parameters: z.ZodType<P>;
  /** Why it would do nothing now, as healing does at full health. It may only read. */
  whyNot?(use: ItemUse & { readonly parameters: P }): Text | undefined;
  /** Whether it only accompanies an item's other effects, as a sound does, and is no reason to use them up. */
  readonly isCosmetic?: boolean;
  /** Runs in the use's transaction. A `Refusal` undoes the use, and the item is kept. */
  apply(use: ItemUse & { readonly parameters: P }): void;
}

/** Gives `apply` the type of the effect's parameters. */
export function defineItemEffect<P>(effect: ItemEffect<P>): ItemEffect<P> {
  return Object.freeze({ ...effect });
}

/** Where modules and plugins add effects. */
export const ItemEffects = defineRegistry<ItemEffect>('items.effects', {
  keyOf: ({ name }) => name,
});

/** What items there are, and what they do. Who has them is the inventory's business. */
export interface Items {
  /** Gives `undefined` for an item that is inert. */
  get(itemId: string): Item | undefined;
  /** Throws the `Refusal` `items.unknown` if there is no such definition. */
  require(itemId: string): Item;
  /** A translatable name. An inert item goes by its id. */
  nameOf(itemId: string): Text;
  descriptionOf(itemId: string): Phrase | undefined;
  /**
   * Applies all of an item's effects in order, or none. It takes the item from nobody. Throws the
   * `Refusal` `items.not-needed` if none of them would do anything.
   */
  applyEffects(use: ItemUse): void;
}

export const Items = defineService<Items>('Items');
