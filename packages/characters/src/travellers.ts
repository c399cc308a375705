import { defineRegistry, defineService, type Frozen, type Phrase } from '@applejack/core';
import type { z } from 'zod';
import type { Parcel } from './contracts/parcels.ts';

/** How a character is being packed or unpacked. */
export interface Handling {
  /** It is coming back, or a restored world is being put right. Ask no guard, and refuse nothing. */
  readonly isForced: boolean;
}

/** What of one module's or plugin's rows goes with a character to another world. Both methods run in a transaction. */
export interface Luggage<S extends z.ZodType = z.ZodType> {
  /** Of the JSON that travels. A world whose version of it does not fit keeps the parcel unopened. */
  readonly schema: S;
  /** Gives what travels, or `undefined` for nothing. Take out whatever must not be in two worlds. */
  pack(characterId: string, handling: Handling): Frozen<z.input<S>> | undefined;
  /**
   * Adds a parcel to what the character has here. It gives any part that this world cannot use, which
   * is kept and travels on. A `Refusal` turns the journey back.
   */
  unpack(
    characterId: string,
    contents: z.output<S>,
    handling: Handling,
  ): Frozen<z.input<S>> | undefined;
}

/** Types a `Luggage`'s methods from its schema. */
export function defineLuggage<S extends z.ZodType>(luggage: Luggage<S>): Luggage {
  return luggage;
}

/** What travels, by the name of its parcel. `syncCharacterData` adds an entry under its owner's id. */
export const CharacterLuggage = defineRegistry<{
  readonly name: string;
  readonly luggage: Luggage;
}>('characters.luggage', { keyOf: ({ name }) => name, onError: 'refuse' });

/** Says why a character may not leave for another world, or gives `undefined`. It may only read. */
export type TravelRule = (characterId: string) => Phrase | undefined;

/** Where modules and plugins keep a character in this world. Any condition, or any of `StayReasons`, does so too. */
export const TravelRules = defineRegistry<TravelRule>('characters.travel-rules', {
  onError: 'refuse',
});

/** A character as another world sends it. */
export interface Newcomer {
  readonly id: string;
  readonly accountId: string;
  /** It is given the first of these that is free, unless it has been here before. */
  readonly names: readonly [string, ...string[]];
}

/**
 * Takes characters out of this world and puts them in. One that is away can still be looked up, and keeps
 * its name, its slot and all that stayed, but cannot be played or deleted.
 */
export interface Travellers {
  isAway(characterId: string): boolean;
  awayIds(): readonly string[];
  /** False for one that was made in another world, and so has had its starting cash and items. */
  isNative(characterId: string): boolean;
  /** Its condition, or the first of `StayReasons` and `TravelRules` that applies. */
  whyNotLeave(characterId: string): Phrase | undefined;
  /** Packs a character, which is then away. It leaves `whyNotLeave` to its caller. Whoever calls it holds the only copy. */
  takeOut(characterId: string, handling: Handling): readonly Parcel[];
  /** Unpacks one that is away, or is new here. It is refused if the account has no free slot, or no name is free. */
  putIn(character: Newcomer, parcels: readonly Parcel[], handling: Handling): void;
  /** Deletes one that is away, with all that stayed, since it was deleted in another world. */
  forget(characterId: string): void;
}
export const Travellers = defineService<Travellers>('Travellers');
