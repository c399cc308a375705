import { defineRegistry, defineService, type Phrase } from '@applejack/core';
import type { Grade, Job } from './content.ts';

/** A job that a character holds. */
export interface Position {
  readonly characterId: string;
  readonly job: Job;
  readonly grade: Grade;
  /** The grade's place in the job's `grades`, from 0. */
  readonly level: number;
  /** Whether it is the job that everyone has. */
  readonly isDefault: boolean;
}

/**
 * Who holds which job. It works for offline characters, and checks neither place nor authority.
 * A job whose definition is gone is kept, and is left out of every answer until it returns.
 */
export interface Jobs {
  get(job: string): Job | undefined;
  /** The job that a character is on duty in. Off duty it is the default job, if there is one. */
  dutyOf(characterId: string): Position | undefined;
  isOnDuty(characterId: string, job: string): boolean;
  /** Every job that it holds, on duty or not, starting with the default job. */
  positionsOf(characterId: string): readonly Position[];
  positionIn(characterId: string, job: string): Position | undefined;
  /** The characters in the world who are on duty in a job, and not idle. */
  onDutyIn(job: string): readonly string[];
  /** All who were given a job, in the world or not. */
  holdersOf(job: string): readonly string[];
  /** The first of `JobRules` that is against it. The commands ask, and the methods below do not. */
  whyNot(request: JobRequest): Phrase | undefined;
  /** Gives a job in its lowest grade, unless it is held. The duty stays as it was. */
  hire(characterId: string, job: string, options?: { readonly ignoresMaxJobs?: boolean }): void;
  /** Takes a job away, and starts the wait before rejoining. */
  dismiss(characterId: string, job: string, reason: string): void;
  setGrade(characterId: string, job: string, grade: string): void;
  /** Needs the job to be held, and a free slot. Null, or the default job, ends the duty. */
  setDuty(characterId: string, job: string | null): void;
}
export const Jobs = defineService<Jobs>('Jobs');

/** A character's wish to take a job, by joining or by being hired, or to go on duty in it. */
export interface JobRequest {
  readonly characterId: string;
  readonly job: string;
  readonly step: 'take' | 'go-on-duty';
}

/** Gives the reason against a request, which the job board shows, or `undefined`. It may only read. */
export type JobRule = (request: JobRequest) => Phrase | undefined;

/** Where plugins say who may not work in a job. Staff are not bound by it. */
export const JobRules = defineRegistry<JobRule>('jobs.rules', { onError: 'refuse' });

/** Decides pay. Plugins replace or decorate it. */
export interface SalaryPolicy {
  /** A whole amount for one payday, or 0 for none. Views ask too, so it may only read. */
  salaryOf(position: Position): number;
}
export const SalaryPolicy = defineService<SalaryPolicy>('SalaryPolicy');

/**
 * Charges or pays one character on payday. A throw undoes only this entry for this character:
 * a `Refusal` is shown to the player, and a bug is logged. A temporary `Refusal` undoes the
 * character's whole payday, which is tried again.
 */
export type PaydayEntry = (characterId: string) => void;

/** What happens on payday: the salary first, then these in the boot order of their owners. */
export const PaydayEntries = defineRegistry<PaydayEntry>('jobs.payday-entries');

/** The town's payday, which comes to those who are in the world and not idle. */
export interface Payday {
  /** In world time. */
  nextAtMs(): number | undefined;
  /** Gives one character a payday now, online or not, unless a condition rules it out. */
  runFor(characterId: string): void;
}
export const Payday = defineService<Payday>('Payday');

/** The ids of jobs that belong to this world, such as an elected office. They stay when their holder travels, and no traveller brings one. */
export const LocalJobs = defineRegistry<string>('jobs.local-jobs');
