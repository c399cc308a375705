import { Refusal, type Phrase } from '@applejack/core';
import { JobKind, type Job } from '../content.ts';
import { JobRules, type Jobs, type Position } from '../services.ts';
import type { Deps } from './deps.ts';
import { NotHeld, UnknownJob } from './messages.ts';
import { Duties, Holdings, workerKey } from './tables.ts';

type Readers = Pick<
  Jobs,
  'get' | 'dutyOf' | 'isOnDuty' | 'positionsOf' | 'positionIn' | 'onDutyIn' | 'holdersOf' | 'whyNot'
>;

/** Reads holdings and duties against today's content. */
export function readPositions(deps: Deps): Readers {
  const { content, jobs, presence, registries, store, views } = deps;
  const { defaultJob } = deps.settings;
  const definitions = content.open(JobKind);
  const holdings = store.open(Holdings);
  const duties = store.open(Duties);
  const rules = registries.open(JobRules);

  function positionIn(characterId: string, jobId: string): Position | undefined {
    const job = definitions.get(jobId);
    const row = holdings.get(workerKey(characterId, jobId));
    if (!job || (!row && jobId !== defaultJob)) return undefined;
    // A grade whose definition is gone counts as the lowest until it returns.
    const grade = job.grades.find(({ id }) => id === row?.grade) ?? job.grades[0];
    return {
      characterId,
      job,
      grade,
      level: job.grades.indexOf(grade),
      isDefault: jobId === defaultJob,
    };
  }

  const dutyOf = views.memo((characterId): Position | undefined => {
    const row = duties.get(characterId);
    const chosen = row && jobs.positionIn(characterId, row.job);
    return chosen ?? (defaultJob === null ? undefined : jobs.positionIn(characterId, defaultJob));
  });

  const isOnDuty = (characterId: string, job: string): boolean =>
    jobs.dutyOf(characterId)?.job.id === job;

  return {
    get: (job) => definitions.get(job),
    positionIn,
    dutyOf,
    isOnDuty,
    positionsOf(characterId): Position[] {
      const held = holdings.find('character', characterId).map(({ job }) => job);
      const ids = new Set(defaultJob === null ? held : [defaultJob, ...held]);
      return [...ids].flatMap((job) => jobs.positionIn(characterId, job) ?? []);
    },
    holdersOf: (job) =>
      definitions.get(job) ? holdings.find('job', job).map(({ characterId }) => characterId) : [],
    whyNot(request): Phrase | undefined {
      let reason: Phrase | undefined;
      rules.forEachIsolated((rule) => (reason ??= rule(request)));
      return reason;
    },
    onDutyIn(job): string[] {
      if (job === defaultJob)
        return presence.onlineIds().filter((id) => !presence.isIdle(id) && jobs.isOnDuty(id, job));
      return definitions.get(job) ? duties.find('slot', job).map(({ id }) => id) : [];
    },
  };
}

export function requireJob(jobs: Pick<Jobs, 'get'>, jobId: string): Job {
  const job = jobs.get(jobId);
  if (!job) throw new Refusal(UnknownJob({ job: jobId }));
  return job;
}

export function requirePosition(jobs: Readers, characterId: string, job: string): Position {
  const position = jobs.positionIn(characterId, requireJob(jobs, job).id);
  if (!position) throw new Refusal(NotHeld());
  return position;
}
