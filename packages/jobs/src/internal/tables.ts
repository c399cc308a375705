import { defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';

const Worker = z.object({ id: z.string(), characterId: z.string(), job: z.string() });

/** The id of a row, or the key of a deadline, about one character in one job. */
export function workerKey(characterId: string, job: string): string {
  return `${characterId}:${job}`;
}

/** `paydays` counts those worked in this grade, while the next can be earned. */
export const Holdings = defineTable({
  name: 'jobs.holdings',
  row: Worker.extend({ grade: z.string(), paydays: z.int() }),
  indexes: { character: (row) => row.characterId, job: (row) => row.job },
});

/** By character id. Only those who are in the world, and not idle, take up a slot. */
export const Duties = defineTable({
  name: 'jobs.duties',
  row: z.object({ id: z.string(), job: z.string(), isPresent: z.boolean() }),
  indexes: { slot: (row) => (row.isPresent ? row.job : null) },
});

export const Waits = defineTable({
  name: 'jobs.waits',
  row: Worker,
  indexes: { character: (row) => row.characterId },
});

export const WaitOver = defineTimer({ name: 'jobs.wait-over', payload: z.string() });

/** By character id: how many paydays it was due and has not had yet. */
export const OwedPaydays = defineTable({
  name: 'jobs.owed-paydays',
  row: z.object({ id: z.string(), count: z.int().min(1) }),
});

/** By character id. Its handler pays in the commit that deletes it, so a stop neither loses nor repeats a payday. */
export const TurnDue = defineTimer({ name: 'jobs.payday-turn', payload: z.string() });
