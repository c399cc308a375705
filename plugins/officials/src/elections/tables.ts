import { defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';

/** It has one row while an election is under way. */
export const Elections = defineTable({
  name: 'officials.elections',
  row: z.object({
    id: z.string(),
    phase: z.enum(['nominations', 'voting']),
    sinceMs: z.number(),
    untilMs: z.number(),
  }),
});

/** By account id, since an account has one candidate. */
export const Candidates = defineTable({
  name: 'officials.candidates',
  row: z.object({ id: z.string(), characterId: z.string(), manifesto: z.string() }),
  indexes: { character: ({ characterId }) => characterId },
});

/** By account id. */
export const Votes = defineTable({
  name: 'officials.votes',
  row: z.object({ id: z.string(), candidateId: z.string() }),
  indexes: { candidate: ({ candidateId }) => candidateId },
});

/** The `candidateId` of a vote against every candidate. */
export const NOBODY = '';

/** It has one row: how the last election went. Names are kept, since a candidate may be deleted. */
export const Results = defineTable({
  name: 'officials.results',
  row: z.object({
    id: z.string(),
    tally: z.array(z.object({ name: z.string(), votes: z.int(), hasWon: z.boolean() })),
    against: z.int(),
    isByLot: z.boolean(),
  }),
});

/** It has one row while the mayor cannot be challenged. `awaySeconds` counts one unbroken absence. */
export const Terms = defineTable({
  name: 'officials.terms',
  row: z.object({ id: z.string(), untilMs: z.number(), awaySeconds: z.number() }),
});

/** By account id: how long it has played. The count stops once it is enough to vote. */
export const Residents = defineTable({
  name: 'officials.residents',
  row: z.object({ id: z.string(), seconds: z.number() }),
});

export const PhaseOver = defineTimer({ name: 'officials.election-phase-over', payload: z.null() });
export const TermOver = defineTimer({ name: 'officials.term-over', payload: z.null() });
