import type { Text } from '@applejack/core';
import { JobGroupKind, groupName, jobName } from '@applejack/jobs';
import type { Keyholder } from '../contract.ts';
import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';

export interface Names {
  /** Gives `undefined` for one that does not exist. */
  ofKeyholder(keyholder: Keyholder): Text | undefined;
  /** The character, job or group that it belongs to. */
  ofOwner(property: Property): Text | undefined;
}

export function createNames({ characters, content, jobs }: Deps): Names {
  const groups = content.open(JobGroupKind);

  function ofKeyholder({ kind, id }: Keyholder): Text | undefined {
    if (kind === 'character') return characters.get(id)?.name;
    const job = kind === 'job' ? jobs.get(id) : undefined;
    const group = kind === 'group' ? groups.get(id) : undefined;
    return job ? jobName(job) : group && groupName(group);
  }

  return {
    ofKeyholder,
    ofOwner({ ownerId, job }): Text | undefined {
      if (ownerId !== undefined) return ofKeyholder({ kind: 'character', id: ownerId });
      if (job === undefined) return undefined;
      return ofKeyholder({ kind: 'job', id: job }) ?? ofKeyholder({ kind: 'group', id: job });
    },
  };
}
