import { CharacterDetails, NameSources } from '@applejack/console/contract';
import { jobName } from '../content.ts';
import { jobAccount } from '../contract.ts';
import type { Deps } from './deps.ts';

export function addToConsole({ jobs, registries }: Deps): void {
  registries.open(NameSources).add((id) => {
    const job = jobs.get(id.slice(jobAccount('').length));
    return job && id === jobAccount(job.id) ? jobName(job) : undefined;
  });
  registries.open(CharacterDetails).add((characterId) => ({
    jobs: jobs.positionsOf(characterId).map(({ job, grade }) => ({
      name: job.name,
      grade: grade.name,
      isOnDuty: jobs.isOnDuty(characterId, job.id),
    })),
  }));
}
