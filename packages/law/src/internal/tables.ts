import { defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';
import { WarrantKind } from '../contract.ts';

/** While its subject's player is away, the time that is left of something. Null while it runs. */
const LeftMs = z.number().nullable().default(null);

/** By `warrantId`. While one stands still, `endsAtMs` is when it lapses if its subject stays away. */
export const Warrants = defineTable({
  name: 'law.warrants',
  row: z.object({
    id: z.string(),
    characterId: z.string(),
    kind: WarrantKind,
    grounds: z.string(),
    endsAtMs: z.number(),
    leftMs: LeftMs,
  }),
});

export const warrantId = (characterId: string, kind: WarrantKind): string =>
  `${characterId}:${kind}`;

/** By the character's id. */
export const Restraints = defineTable({
  name: 'law.restraints',
  row: z.object({ id: z.string(), endsAtMs: z.number(), leftMs: LeftMs }),
});

/** By the prisoner's id. `endsAtMs` is null while they are offline, with `leftMs` still to serve. */
export const Sentences = defineTable({
  name: 'law.sentences',
  row: z.object({
    id: z.string(),
    cell: z.int(),
    leftMs: z.number(),
    endsAtMs: z.number().nullable(),
  }),
  indexes: { cell: ({ cell }) => cell },
});

/** By the searcher's id. */
export const Searches = defineTable({
  name: 'law.searches',
  row: z.object({ id: z.string(), subjectId: z.string() }),
  indexes: { subject: ({ subjectId }) => subjectId },
});

/** The characters who have a container of evidence. */
export const Lockers = defineTable({
  name: 'law.lockers',
  row: z.object({ id: z.string(), lastAddedAtMs: z.number() }),
});

// Each deadline's key is the id of its row.
export const WarrantOver = defineTimer({
  name: 'law.warrant-over',
  payload: z.object({ characterId: z.string(), kind: WarrantKind }),
});
export const RestraintOver = defineTimer({ name: 'law.restraint-over', payload: z.string() });
export const SentenceOver = defineTimer({ name: 'law.sentence-over', payload: z.string() });
export const SearchOver = defineTimer({ name: 'law.search-over', payload: z.string() });
