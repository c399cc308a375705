import { CharacterDetails } from '@applejack/console/contract';
import type { Deps } from './deps.ts';

export function addToConsole({ jobs, registries }: Deps): void {
  registries.open(CharacterDetails).add((characterId) => ({
    jobs: jobs.positionsOf(characterId).map(({ job, grade }) => ({
      name: job.name,
      grade: grade.name,
      isOnDuty: jobs.isOnDuty(characterId, job.id),
    })),
  }));
}
