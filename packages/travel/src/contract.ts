import { Name } from '@applejack/accounts/contract';
import { Parcel } from '@applejack/characters/contract';
import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineNotice,
  definePermission,
  defineQuery,
  defineRegistry,
  type Phrase,
} from '@applejack/core';
import { z } from 'zod';

const Id = z.string().min(1).max(100);
const Traveller = z.object({ characterId: Id, accountId: z.string() });
const Trip = Traveller.extend({ journeyId: z.string(), from: z.string(), to: z.string() });

/** A character is about to leave. `allowsEngines` is the route's setting. */
export const Departing = defineCancellableEvent(
  'travel.departing',
  Traveller.extend({
    route: z.string(),
    to: z.string(),
    fare: z.int(),
    allowsEngines: z.boolean(),
  }),
);
/** A character left this world. */
export const Departed = defineEvent(
  'travel.departed',
  Trip.extend({ route: z.string(), fare: z.int() }),
);

/**
 * A character is about to be let in. It has been unpacked already, so a guard can look at all that it
 * brings. Cancelling takes that back, and turns the journey round. It is not published for one that comes back.
 */
export const Arriving = defineCancellableEvent('travel.arriving', Trip);
/** A character came into this world. With `isTurnedBack`, this is the world that it left. */
export const Arrived = defineEvent('travel.arrived', Trip.extend({ isTurnedBack: z.boolean() }));

/** This world's data was older than a traveller's last journey, as after a restore, and was put right. */
export const Corrected = defineEvent(
  'travel.corrected',
  z.object({
    characterId: Id,
    name: z.string(),
    /** The world that has the character. */
    holder: z.string(),
    /** What the outdated copy had, or null if this world had no copy. */
    removed: z.array(Parcel).nullable(),
  }),
);

/** Tells a player that one of their characters has left, so that their client can follow it. */
export const JourneyBegun = defineNotice('travel.begun', z.object({ characterId: z.string() }));

/** Tells a player that one of their characters' journeys has moved on. */
export const JourneyNews = defineNotice('travel.news', z.object({ characterId: z.string() }));

/** Its answer means that the character has left. It then arrives, or comes back. */
export const Depart = defineCommand({
  name: 'travel.depart',
  description: 'Travel to another world, with all that you carry',
  input: z.object({
    route: Id,
    /** What to be called there, if the character is new to that world and its own name is taken. */
    name: Name.optional(),
  }),
  output: z.object({ journeyId: z.string() }),
});

/** Lets staff see all the worlds, and call off a journey. */
export const ManageTravel = definePermission({
  name: 'travel.manage',
  description: "See the worlds and the journeys between them, and call off anyone's journey",
  roles: ['admin'],
});

/** It takes effect unless the other world has begun to let the character in. */
export const CallOff = defineCommand({
  name: 'travel.call-off',
  description: 'Call off a journey that is still waiting',
  actor: 'any',
  input: z.object({ characterId: Id }),
});

/** Whether the world that a character is bound for has yet to answer, is letting it in, or has it. */
const Progress = z.enum(['waiting', 'landing', 'landed']);

/** The caller's characters that this world knows and that have travelled. */
export const WhereaboutsQuery = defineQuery({
  name: 'travel.whereabouts',
  description: 'Where your characters that have travelled are now',
  actor: 'any',
  output: z.object({
    characters: z.array(
      z.object({
        characterId: z.string(),
        name: z.string(),
        isHere: z.boolean(),
        /** The world that has it, or is to have it, and that world's `server.name`. */
        world: z.string(),
        title: z.string(),
        state: Progress,
        canCallOff: z.boolean(),
        /** Why its last journey was turned back, if it was. */
        refusal: z.object({ code: z.string(), message: z.string() }).nullable(),
      }),
    ),
  }),
});

/** What a world says of itself. `players` has the names of the first hundred. */
export const WorldStatus = z.object({
  title: z.string().nullable(),
  address: z.url({ protocol: /^https?$/ }),
  playerCount: z.int(),
  players: z.array(z.string()),
});
export type WorldStatus = z.output<typeof WorldStatus>;

/** What the console's page of worlds shows. */
export const WorldsQuery = defineQuery({
  name: 'travel.worlds',
  description: 'The worlds of this database, their players and the journeys under way',
  actor: 'any',
  permission: ManageTravel,
  output: z.object({
    /** This world's name, or null on SQLite. */
    here: z.string().nullable(),
    worlds: z.array(WorldStatus.extend({ name: z.string(), isUp: z.boolean() })),
    /** The first 200. */
    journeys: z.array(
      Trip.extend({
        name: z.string(),
        leftAtMs: z.number(),
        state: Progress,
        isTurnedBack: z.boolean(),
      }),
    ),
    /** This world's latest, newest first. */
    corrections: z.array(
      Corrected.schema.omit({ removed: true }).extend({ sequence: z.int(), atMs: z.number() }),
    ),
  }),
});

/** Takes fares. Its amounts are above 0. */
export interface FareCollector {
  /** It may only read. */
  priceOf(characterId: string, route: string, listPrice: number): number;
  whyNotCharge(characterId: string, amount: number): Phrase | undefined;
  /** Gives the parcel that refunds it, for a journey that is turned back. */
  charge(characterId: string, amount: number): Parcel;
}

/** Where economy offers to take fares. With no entry, every route is free. */
export const FareCollectors = defineRegistry<FareCollector>('travel.fare-collectors');
