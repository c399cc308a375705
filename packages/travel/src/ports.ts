import { Parcel } from '@applejack/characters';
import { Text, defineService, type Frozen, type Release } from '@applejack/core';
import { z } from 'zod';
import type { WorldStatus } from './contract.ts';

/** A character's latest journey. Of two records of one character, that with the higher `number` is the truth. */
export const Journey = z.object({
  id: z.string(),
  characterId: z.string(),
  /** Rises by one whenever `holder` changes. */
  number: z.int(),
  /** The one world that has the character, or may put it in: `to`, or `from` once it is turned back. */
  holder: z.string(),
  /** While it is `waiting`, the holder may claim it and `from` may call it off. After that only the holder changes it. */
  state: z.enum(['waiting', 'landing', 'landed', 'deleted']),
  from: z.string(),
  to: z.string(),
  /** The world that it first left. */
  home: z.string(),
  /** A place in `to`. */
  arrival: z.string().nullable(),
  account: z.object({ accountId: z.string(), name: z.string() }),
  /** Its own name, and then any other that it may go by. */
  names: z.tuple([z.string()], z.string()),
  leftAtMs: z.number(),
  /** What it gets if it is turned back. */
  refund: Parcel.nullable(),
  /** Why it was turned back. */
  refusal: z.object({ code: z.string(), message: Text }).nullable(),
});
export type Journey = Frozen<z.output<typeof Journey>>;

/**
 * One world's access to the journeys that all worlds share. A write resolves once it is durable, tells
 * the other worlds that it concerns, and must fail if this server is no longer the world's writer.
 * What is read comes as it was stored, for the module to check.
 */
export interface JourneyRegister {
  world(): string;
  /** The listener hears of each character whose journey another world changed, or gets `undefined` when it may have missed some. */
  listen(listener: (characterId: string | undefined) => void): Release;
  find(characterIds: readonly string[]): Promise<readonly unknown[]>;
  /** The journeys that have this world as their home or holder, in order of the character's id. */
  concerning(afterCharacterId: string, limit: number): Promise<readonly unknown[]>;
  /** Those of any world that are waiting or landing. */
  underWay(limit: number): Promise<readonly unknown[]>;
  luggageOf(characterId: string): Promise<unknown>;
  /** Does nothing if the stored journey has as high a number, or another home. */
  post(journey: Journey, luggage: readonly Parcel[] | null): Promise<void>;
  /** Does nothing unless the stored journey has the number and the state of `before`. It keeps the luggage. */
  change(before: Journey, after: Journey): Promise<void>;
  announce(status: WorldStatus): Promise<void>;
  /** `undefined` for a world that has never announced itself. */
  statusOf(world: string): Promise<unknown>;
  worlds(limit: number): Promise<readonly { name: string; isUp: boolean; status: unknown }[]>;
}
export const JourneyRegister = defineService<JourneyRegister>('travel.journey-register');

/** What the host knows of how players reach this world. It is first asked once the world is open. */
export interface WorldListing {
  title(): string | undefined;
  /** The address that the server listens on. */
  url(): string;
}
export const WorldListing = defineService<WorldListing>('travel.world-listing');
