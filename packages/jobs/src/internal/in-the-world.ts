import { Content, Registries, type ServiceResolver } from '@applejack/core';
import { Interactions, SpawnRules, type Action } from '@applejack/world';
import { JobKind, jobName } from '../content.ts';
import { Hire, JobBoardView } from '../contract.ts';
import { Jobs } from '../services.ts';
import { HireAs, LookForWork } from './messages.ts';
import { commands } from './rules.ts';
import type { Settings } from './settings.ts';

/** Spawns workers at their job's points, and offers the job board and hiring to those in reach. */
export function placeJobs(services: ServiceResolver, { place }: Settings): void {
  const definitions = services.getRequiredService(Content).open(JobKind);
  const jobs = services.getRequiredService(Jobs);
  const registries = services.getRequiredService(Registries);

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
          label: HireAs({ job: jobName(job) }),
          command: Hire,
          input: { characterId, job: job.id },
        }));
    },
  });
}
