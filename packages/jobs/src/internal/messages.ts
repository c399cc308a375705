import { defineMessage, type Phrase } from '@applejack/core';

type OfJob = Record<'job', Phrase>;

export const UnknownJob = defineMessage<{ job: string }>(
  'jobs.unknown',
  'There is no job "{job}".',
);
export const UnknownGrade = defineMessage<{ grade: string }>(
  'jobs.unknown-grade',
  'That job has no grade "{grade}".',
);
export const NotHeld = defineMessage('jobs.not-held', 'That job is not held.');
export const AlreadyHeld = defineMessage('jobs.already-held', 'That job is held already.');
export const DefaultJobStays = defineMessage(
  'jobs.default-job',
  'Everyone has that job, and it cannot be changed.',
);
export const JobFull = defineMessage<OfJob>('jobs.full', 'Every {job} slot is taken.');
export const JobClosed = defineMessage<OfJob>('jobs.closed', 'You must be hired to work as {job}.');
export const TooManyJobs = defineMessage<{ max: number }>(
  'jobs.too-many',
  'Nobody can hold more than {max, plural, one {# job} other {# jobs}}.',
);
export const TooSoon = defineMessage<OfJob>('jobs.too-soon', 'It is too soon to return as {job}.');
export const NoAuthority = defineMessage('jobs.no-authority', 'You have no say in that.');
export const HighestGrade = defineMessage('jobs.highest-grade', 'There is no higher grade.');
export const LowestGrade = defineMessage('jobs.lowest-grade', 'There is no lower grade.');

export const Paid = defineMessage<OfJob & { amount: number }>(
  'jobs.paid',
  'Payday: ${amount, number} for your work as {job}.',
);
export const Hired = defineMessage<OfJob>('jobs.hired', 'You have a new job: {job}.');
export const NoLongerHeld = defineMessage<OfJob>(
  'jobs.no-longer-held',
  'You no longer work as {job}.',
);
export const NewGrade = defineMessage<OfJob & { grade: Phrase }>(
  'jobs.new-grade',
  'Your grade as {job} is now {grade}.',
);
export const SlotLost = defineMessage<OfJob>(
  'jobs.slot-lost',
  'Every {job} slot is taken, so you are off duty.',
);
export const Salary = defineMessage('jobs.salary', 'Salary');
export const LookForWork = defineMessage('jobs.look-for-work', 'Look for work');
export const HireAs = defineMessage<OfJob>('jobs.hire-as', 'Hire as {job}');
export const SlotFreed = defineMessage<OfJob>(
  'jobs.slot-freed',
  'You are idle, so someone else may take your place as {job}.',
);
export const PaydayMissed = defineMessage(
  'jobs.payday-missed',
  'You missed a payday, because you were idle.',
);
export const UnpaidWhileIdle = defineMessage<OfJob>(
  'jobs.unpaid-while-idle',
  '{job} · no pay while idle',
);
