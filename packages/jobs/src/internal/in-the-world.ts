import { Interactions, SpawnRules, type Action } from '@applejack/world';
import { JobKind, jobName } from '../content.ts';
import { Hire, JobBoardView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { HireAs, LookForWork } from './messages.ts';
import { commands } from './rules.ts';

/** Spawns workers at their job's points, and offers the job board and hiring to those in reach. */
export function placeJobs(deps: Deps): void {
  const { content, jobs, registries } = deps;
  const { place } = deps.settings;
  const definitions = content.open(JobKind);

  registries.open(SpawnRules).add((characterId) => {
    const duty = jobs.dutyOf(characterId);
    return duty && { job: duty.job.id };
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === place ? [{ label: LookForWork(), window: JobBoardView.name }] : [],
    character(bossId, characterId): Action[] {
      const duty = jobs.dutyOf(bossId);
      return definitions
        .all()
        .filter((job) => commands(duty, job, 0) && !jobs.positionIn(characterId, job.id))
        .map((job) => ({
          unavailable: jobs.whyNot({ characterId, job: job.id, step: 'take' }),
          label: HireAs({ job: jobName(job) }),
          command: Hire,
          input: { characterId, job: job.id },
        }));
    },
  });
}
