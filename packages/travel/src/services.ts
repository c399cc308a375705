import { defineService, type Phrase } from '@applejack/core';

/** Sends characters along the routes of the settings. */
export interface Travel {
  /** What the character would pay. Throws the `Refusal` `travel.unknown-route`. */
  fareOf(characterId: string, route: string): number;
  /** Why `depart` would refuse, short of a guard's veto. */
  whyNot(characterId: string, route: string): Phrase | undefined;
  /** Gives the journey's id. Unlike the command, it does not check the place. */
  depart(characterId: string, route: string, options?: { readonly name?: string }): string;
  /** Brings the character back, unless the other world has begun to let it in. */
  callOff(characterId: string): void;
}
export const Travel = defineService<Travel>('Travel');
