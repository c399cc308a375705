import { z } from 'zod';
import type { Actor } from '../values/actor.ts';
import { JsonObject, type Frozen, type Json } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import { defineEvent, type EventDefinition } from './events.ts';
import { definePermission, type Permission } from './permissions.ts';
import { defineQuery } from './queries.ts';
import { defineRegistry } from './registries.ts';
import { defineService } from './services.ts';

/** Names a record of past facts, such as statements. It is read from the journal, and takes no memory. */
export interface HistoryDefinition {
  readonly name: string;
}

/** Defines a record of past facts, for `history.open`. */
export function defineHistory(name: string): HistoryDefinition {
  return Object.freeze({ name });
}

/** The input of a query that pages. Extend it with the query's own fields. */
export const PageRequest = z.object({
  /** The `next` of the page before. */
  before: z
    .string()
    .regex(/^\d{1,15}(\.\d{1,9})?$/, 'expected the "next" of an earlier page')
    .optional(),
  limit: z.int().min(1).max(200).default(50),
});

const JournalActor = z.object({
  kind: z.string(),
  id: z.string(),
  characterId: z.string().optional(),
});

/** A fact, and the commit that it was part of. */
export interface HistoryLine {
  readonly sequence: number;
  readonly worldTimeMs: number;
  readonly realTimeMs: number;
  readonly actor: Readonly<z.output<typeof JournalActor>>;
  readonly event: string;
  /** As it was published, perhaps by an older version. Parse it with the event's schema. */
  readonly payload: Json;
  /** As `before`, under any key, it gives the facts that came before this one, also within its commit. */
  readonly cursor: string;
}

/** Some of the facts that were filed under one key. */
export interface HistoryPage {
  /** Newest first. */
  readonly lines: readonly HistoryLine[];
  /** Null on the last page. */
  readonly next: string | null;
}

/** What `history.open` returns. */
export interface OpenHistory {
  /** From now on, files each fact of this kind under the keys that it gives. Any module's fact will do. */
  file<S extends z.ZodType>(
    event: EventDefinition<S>,
    keysOf: (fact: Frozen<z.output<S>>) => readonly string[],
  ): Release;
  /**
   * Has exactly what was committed before the call, as far back as the journal is kept. Another module's
   * private facts are left out, unless `reader` has their permission. That reading is recorded.
   */
  page(
    key: string,
    request?: Readonly<z.input<typeof PageRequest>>,
    reader?: Actor,
  ): Promise<HistoryPage>;
}

/** Files past facts under keys, and pages through them. */
export interface History {
  /** Opens one of the caller's own histories. */
  open(history: HistoryDefinition): OpenHistory;
}

export const History = defineService<History>('History');

/** Says which stored facts need a permission of their own. Make one with `privateFact`. */
export interface PrivateFact {
  readonly event: string;
  readonly permission: Permission;
  isPrivate(payload: Json): boolean;
}

/** Makes an event's facts private, or only those for which `isPrivate` holds. If that throws, the fact is private. */
export function privateFact<S extends z.ZodType>(
  event: EventDefinition<S>,
  permission: Permission,
  isPrivate: (fact: Frozen<z.output<S>>) => boolean = () => true,
): PrivateFact {
  return { event: event.name, permission, isPrivate: (payload) => isPrivate(uncheckedCast(payload)) };
}

/** An entry also covers the facts that were stored before it. Those stored under it stay private when it has gone. */
export const PrivateFacts = defineRegistry<PrivateFact>('core.private-facts');

/** Someone was shown private facts, or searched them. The reader is the actor of its journal entry. */
export const PrivateFactsRead = defineEvent(
  'core.private-facts-read',
  z.object({
    readerId: z.string(),
    /** The journal entries whose private facts were shown. A search may have found none. */
    sequences: z.array(z.int()),
  }),
);

export const ReadJournal = definePermission({
  name: 'core.read-journal',
  description: 'Search the journal, which has every action and change',
  roles: ['admin'],
});

export const JournalQuery = defineQuery({
  name: 'core.journal',
  description:
    'Search the journal, newest first. A page may be short, or empty, and still have a next',
  actor: 'any',
  permission: ReadJournal,
  input: PageRequest.extend({
    /** Entries that have this anywhere in them: the id of a character, a stack or an account, say. */
    mentioning: z.string().min(1).max(200).optional(),
    /** Entries that have at least one of these, such as a person's account and characters. */
    mentioningAny: z.array(z.string().min(1).max(200)).min(1).max(50).optional(),
    /** A command's name, or the reason of a transaction. */
    reason: z.string().min(1).max(200).optional(),
    /** Milliseconds since the Unix epoch. */
    sinceMs: z.int().optional(),
    untilMs: z.int().optional(),
    /** Shows and searches the private facts that the caller may read. That is recorded. */
    includePrivate: z.boolean().optional(),
  }),
  output: z.object({
    entries: z.array(
      z.object({
        sequence: z.int(),
        worldTimeMs: z.number(),
        realTimeMs: z.number(),
        actor: JournalActor,
        reason: z.string(),
        cause: z.int().nullable(),
        /** One that `isHidden` is private. Its payload is null, and its entry shows no changes. */
        facts: z.array(
          z.object({
            event: z.string(),
            payload: z.unknown(),
            isHidden: z.literal(true).optional(),
          }),
        ),
        changes: z.array(
          z.object({ table: z.string(), id: z.string(), row: JsonObject.nullable() }),
        ),
      }),
    ),
    next: z.string().nullable(),
  }),
});
