import { defineTable } from '@applejack/core';
import { WarrantKind } from '@applejack/law';
import { z } from 'zod';

/** An officer has one at most. */
export const Requests = defineTable({
  name: 'officials.requests',
  row: z.object({
    id: z.string(),
    officerId: z.string(),
    characterId: z.string(),
    kind: WarrantKind,
    grounds: z.string(),
  }),
  indexes: { officer: ({ officerId }) => officerId, subject: ({ characterId }) => characterId },
});

/** By number. */
export const Laws = defineTable({
  name: 'officials.laws',
  row: z.object({ id: z.string(), text: z.string() }),
});

/** Its one row lasts from the start of a lockdown to the end of the wait that follows it. */
export const Lockdowns = defineTable({
  name: 'officials.lockdowns',
  row: z.object({ id: z.string(), isInForce: z.boolean(), untilMs: z.number() }),
});

/** The id of that row. */
export const TOWN = 'town';

/** The restrained whose arrest is lawful, by their id. */
export const Arrests = defineTable({
  name: 'officials.arrests',
  row: z.object({ id: z.string() }),
});
