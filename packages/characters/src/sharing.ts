import { defineMessage, defineService } from '@applejack/core';

/** The refusal of anything that would pass between one account's characters. */
export const OwnCharacter = defineMessage(
  'characters.own-character',
  'Nothing can pass between your own characters.',
);

/** One end of a movement: a character, or a place that is nobody's own, such as a shared account or a stash. */
export type Holder = { readonly characterId: string } | { readonly pool: string };

/** Money or items that have just moved. */
export interface Handover {
  /** Null where they come from nowhere, or go to nowhere. */
  readonly from: Holder | null;
  readonly to: Holder | null;
  /** What moved, such as an item's id. */
  readonly what: string;
  readonly amount: number;
  /** How much of it `from` still has. It is asked only of a pool that a character has put some in. */
  readonly left: () => number;
  /** Records it without refusing, as when staff put something right. */
  readonly isForced?: boolean;
}

/** What one character has put in a pool, and not taken back. */
export interface Stake {
  /** Null for characters that have been deleted. */
  readonly characterId: string | null;
  readonly amount: number;
}

/** Keeps one account's characters from passing things to each other, directly or by way of any pool. */
export interface Sharing {
  /** Throws the `Refusal` `characters.own-character` if they are two characters of one account. */
  requireApart(characterId: string, otherId: string): void;
  /** Call it in the movement's transaction. It throws the same refusal. Economy and inventory call it for all of theirs. */
  record(handover: Handover): void;
  /** What the character's siblings have in a pool, which it may therefore not take. */
  withheldFrom(characterId: string, pool: string, what: string): readonly Stake[];
}
export const Sharing = defineService<Sharing>('Sharing');
