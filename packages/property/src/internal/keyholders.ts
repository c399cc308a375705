import type { Text } from '@applejack/core';
import { JobKind } from '@applejack/jobs';
import type { Keyholder } from '../contract.ts';
import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';

/** The characters whom keyholders stand for: for a job or a group, those who are on duty now. */
function charactersOf({ content, jobs }: Deps, keyholders: readonly Keyholder[]): string[] {
  const ids = keyholders.flatMap(({ kind, id }) =>
    kind === 'character'
      ? id
      : content
          .open(JobKind)
          .all()
          .filter((job) => id === (kind === 'job' ? job.id : job.group))
          .flatMap((job) => jobs.onDutyIn(job.id)),
  );
  return [...new Set(ids)];
}

/** Makes a change, and tells those of the keyholders whose access to the door it gave or took. */
export function tellKeyholders(
  deps: Deps,
  about: { doorId: string; keyholders: readonly Keyholder[]; news: Text },
  change: () => void,
): void {
  const hasAccess = (id: string): boolean => deps.properties.hasAccess(id, about.doorId);
  const ids = charactersOf(deps, about.keyholders);
  const before = ids.map(hasAccess);
  change();
  const characterIds = ids.filter((id, index) => hasAccess(id) !== before[index]);
  if (characterIds.length) deps.notices.toast({ characterIds }, about.news);
}

/** The character who owns a property, or those on duty in the job or group that does. */
export function ownersOf(deps: Deps, { ownerId, job }: Property): string[] {
  if (ownerId !== undefined) return [ownerId];
  if (job === undefined) return [];
  return charactersOf(deps, [{ kind: deps.jobs.get(job) ? 'job' : 'group', id: job }]);
}
