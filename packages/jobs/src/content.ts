import { Look } from '@applejack/characters/contract';
import { defineContentKind, phrase, reference, type EntryOf, type Phrase } from '@applejack/core';
import { AccountRole } from '@applejack/economy/contract';
import { z } from 'zod';

const Name = z.string().min(1).max(64);
const Amount = z.int().min(0).max(1_000_000_000);
const Uniform = Look.pick({ top: true, bottom: true, hat: true, vest: true, mask: true }).partial();

/** Jobs that belong together: they share a radio, and a higher rank commands a lower. */
export const JobGroupKind = defineContentKind({
  name: 'jobs.groups',
  schema: z.object({ name: Name }),
});

const GradeFields = z.object({
  id: z.string().regex(/^[a-z0-9-]{1,64}$/, 'expected 1 to 64 of a-z, 0-9 and -'),
  name: Name,
  bonus: Amount.default(0).describe('Added to the salary'),
  afterPaydays: z
    .int()
    .min(1)
    .optional()
    .describe('Earned by this many paydays in the grade below'),
  canManage: z.boolean().default(false).describe('May hire, promote and dismiss lower grades'),
  accountRole: AccountRole.exclude(['owner']).optional().describe("In the job's shared account"),
  uniform: Uniform.optional().describe("Worn on duty, over the job's"),
});

/** The jobs of the town. */
export const JobKind = defineContentKind({
  name: 'jobs',
  schema: z.object({
    name: Name,
    description: z.string().max(500).default(''),
    salary: Amount.describe('Paid each payday'),
    slots: z.int().min(1).optional().describe('How many may be on duty in the world at once'),
    isOpen: z.boolean().default(true).describe('Whether anyone may join without being hired'),
    group: reference(JobGroupKind).optional(),
    rank: z.int().min(0).default(0).describe('Commands the lower ranks of its group'),
    uniform: Uniform.optional().describe('Worn on duty'),
    grades: z
      .tuple([GradeFields], GradeFields)
      .refine((grades) => grades.length <= 20, 'expected 20 grades at most')
      .refine(
        (grades) => new Set(grades.map(({ id }) => id)).size === grades.length,
        'two grades have the same id',
      )
      .prefault([{ id: 'member', name: 'Member' }])
      .describe('Lowest first'),
  }),
});

/** The definition of a job. */
export type Job = EntryOf<typeof JobKind>;
/** The definition of a group of jobs. */
export type JobGroup = EntryOf<typeof JobGroupKind>;
/** A step in a job's ladder. */
export type Grade = Job['grades'][number];

/** A job's name, for translation. */
export function jobName({ id, name }: Job): Phrase {
  return phrase(`jobs.${id}.name`, name);
}

/** A grade's name, for translation. */
export function gradeName(job: Job, { id, name }: Grade): Phrase {
  return phrase(`jobs.${job.id}.grades.${id}`, name);
}

/** A group's name, for translation. */
export function groupName({ id, name }: JobGroup): Phrase {
  return phrase(`jobs.groups.${id}.name`, name);
}
