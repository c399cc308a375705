import type { Phrase } from '@applejack/core';
import { jobName, type Job } from '../content.ts';
import type { Deps } from './deps.ts';
import { AlreadyHeld, JobClosed, JobFull, TooManyJobs, TooSoon } from './messages.ts';
import { hasRoomForJob, isFull } from './rules.ts';
import { Duties, WaitOver, workerKey } from './tables.ts';

/** Why a character cannot get a job. Commands and the job board share it, so they agree. */
export interface Joining {
  readonly rejoinAtMs: (characterId: string, job: Job) => number | undefined;
  readonly whyNotHire: (characterId: string, job: Job) => Phrase | undefined;
  readonly whyNotJoin: (characterId: string, job: Job) => Phrase | undefined;
}

export function createJoining({ clock, jobs, settings, store }: Deps): Joining {
  const duties = store.open(Duties);

  const rejoinAtMs = (characterId: string, job: Job): number | undefined =>
    clock.dueAt(WaitOver, workerKey(characterId, job.id));

  function whyNotHire(characterId: string, job: Job): Phrase | undefined {
    if (jobs.positionIn(characterId, job.id)) return AlreadyHeld();
    const against = jobs.whyNot({ characterId, job: job.id, step: 'take' });
    if (against) return against;
    if (rejoinAtMs(characterId, job) !== undefined) return TooSoon({ job: jobName(job) });
    if (hasRoomForJob(jobs.positionsOf(characterId), settings)) return undefined;
    return TooManyJobs({ max: settings.maxJobs });
  }

  function whyNotJoin(characterId: string, job: Job): Phrase | undefined {
    const reason = whyNotHire(characterId, job);
    if (reason) return reason;
    if (!job.isOpen) return JobClosed({ job: jobName(job) });
    if (isFull(job, duties.count('slot', job.id))) return JobFull({ job: jobName(job) });
    return jobs.whyNot({ characterId, job: job.id, step: 'go-on-duty' });
  }

  return { rejoinAtMs, whyNotHire, whyNotJoin };
}
