import { LookLayers } from '@applejack/characters';
import type { Deps } from './deps.ts';

/** Dresses those on duty in their job's uniform, with their grade's over it. */
export function wearUniforms({ jobs, registries }: Deps): void {
  registries.open(LookLayers).add({
    order: 100,
    of(characterId) {
      const duty = jobs.dutyOf(characterId);
      return duty && { ...duty.job.uniform, ...duty.grade.uniform };
    },
  });
}
