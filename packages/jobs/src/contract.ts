import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
  reference,
} from '@applejack/core';
import { z } from 'zod';

const Id = z.string().min(1).max(100);
const JobId = reference('jobs').min(1).max(100);
const OneJob = z.object({ job: JobId });
const Worker = z.object({ characterId: Id, job: JobId });
const Departure = Worker.extend({ reason: z.string() });
const GradeChange = Worker.extend({ from: z.string(), to: z.string() });
const DutyChange = z.object({ characterId: Id, from: Id.nullable(), to: Id.nullable() });

/** The ledger account that a job's workers share. */
export function jobAccount(job: string): string {
  return `jobs.account:${job}`;
}

/** A character is about to get a job. */
export const JoiningJob = defineCancellableEvent('jobs.joining', Worker);
/** A character got a job, in its lowest grade. */
export const JobJoined = defineEvent('jobs.joined', Worker);
/** A character is about to lose a job. It is not published for a character that is deleted. */
export const LeavingJob = defineCancellableEvent('jobs.leaving', Departure);
/** A character lost a job. */
export const JobLeft = defineEvent('jobs.left', Departure);
/** A character is about to choose another duty. Null is off duty, in the default job. */
export const ChangingDuty = defineCancellableEvent('jobs.changing-duty', DutyChange);
/** A character's duty changed, by choice or because the job or its slot was lost. */
export const DutyChanged = defineEvent('jobs.duty-changed', DutyChange);
/** A worker is about to be promoted or demoted. `from` and `to` are grade ids. */
export const ChangingGrade = defineCancellableEvent('jobs.changing-grade', GradeChange);
/** A worker was promoted or demoted. */
export const GradeChanged = defineEvent('jobs.grade-changed', GradeChange);
/** The town's payday began, for this many characters. It reaches them over the next moments. */
export const PaydayStarted = defineEvent(
  'jobs.payday-started',
  z.object({ characterCount: z.int() }),
);
/** A character was paid for the job that it is on duty in. */
export const SalaryPaid = defineEvent('jobs.salary-paid', Worker.extend({ amount: z.int() }));

/** Lets staff hire, grade and dismiss anyone. */
export const ManageJobs = definePermission({
  name: 'jobs.manage',
  description: 'Give any character a job or a grade, and take it away',
  roles: ['admin'],
});

export const JoinJob = defineCommand({
  name: 'jobs.join',
  description: 'Take a job at the job centre, and go on duty in it',
  alias: 'job',
  input: OneJob,
});

export const QuitJob = defineCommand({
  name: 'jobs.quit',
  description: 'Give up one of your jobs',
  alias: 'quit',
  input: OneJob,
});

export const StartDuty = defineCommand({
  name: 'jobs.start-duty',
  description: 'Go on duty in one of your jobs',
  alias: 'duty',
  input: OneJob,
});

export const EndDuty = defineCommand({
  name: 'jobs.end-duty',
  description: 'Go off duty',
  alias: 'offduty',
});

export const Hire = defineCommand({
  name: 'jobs.hire',
  description: 'Hire someone within reach for a job that you manage',
  alias: 'hire',
  input: Worker,
});

export const Promote = defineCommand({
  name: 'jobs.promote',
  description: 'Raise a worker whom you manage by one grade',
  alias: 'promote',
  input: Worker,
});

export const Demote = defineCommand({
  name: 'jobs.demote',
  description: 'Lower a worker whom you manage by one grade',
  alias: 'demote',
  input: Worker,
});

export const Dismiss = defineCommand({
  name: 'jobs.dismiss',
  description: 'Dismiss a worker whom you manage',
  alias: 'dismiss',
  input: Worker,
});

/** It ignores the place, `isOpen` and the wait before rejoining. */
export const AssignJob = defineCommand({
  name: 'jobs.assign',
  description: 'Give any character a job, and put it on duty there',
  alias: 'setjob',
  actor: 'any',
  permission: ManageJobs,
  input: Worker.extend({ grade: Id.optional() }),
});

export const RemoveJob = defineCommand({
  name: 'jobs.remove',
  description: 'Take a job from any character',
  alias: 'removejob',
  actor: 'any',
  permission: ManageJobs,
  input: Worker,
});

const Named = z.object({ id: z.string(), name: z.string() });
const WhyNot = z.object({ code: z.string(), message: z.string() }).nullable();

/** `whyNot` leaves out the walk to `place`, and is null for a job that the viewer could join. */
export const JobBoardView = defineView({
  name: 'jobs.board',
  description: 'Every job, and whether you could take it',
  output: z.object({
    place: z.string().nullable(),
    jobs: z.array(
      Named.extend({
        description: z.string(),
        group: Named.nullable(),
        /** As content lists it, for the lowest grade. */
        salary: z.int(),
        /** What the salary policy would pay the viewer: in its own grade, or else in the lowest. */
        takeHome: z.int(),
        slots: z.int().nullable(),
        onDutyCount: z.int(),
        isHeld: z.boolean(),
        /** In world time. */
        rejoinAtMs: z.number().nullable(),
        whyNot: WhyNot,
      }),
    ),
  }),
});

/** `salary` is what the salary policy would pay now. `nextPaydayAtMs` is in world time. */
export const MyJobsView = defineView({
  name: 'jobs.mine',
  description: 'Your jobs, your duty and your next payday',
  output: z.object({
    duty: z.string().nullable(),
    nextPaydayAtMs: z.number().nullable(),
    jobs: z.array(
      Named.extend({
        grade: Named,
        salary: z.int(),
        isDefault: z.boolean(),
        isOnDuty: z.boolean(),
      }),
    ),
  }),
});

/** For those who hold the job or manage it. It has 100 workers at most, from `offset`. */
export const RosterView = defineView({
  name: 'jobs.roster',
  description: 'Who holds a job, and what you may do about them',
  input: OneJob.extend({ offset: z.int().min(0).default(0) }),
  output: z.object({
    total: z.int(),
    canHire: z.boolean(),
    workers: z.array(
      z.object({
        characterId: z.string(),
        name: z.string(),
        grade: Named,
        isOnDuty: z.boolean(),
        canPromote: z.boolean(),
        canDemote: z.boolean(),
        canDismiss: z.boolean(),
      }),
    ),
  }),
});
