import { Characters } from '@applejack/characters';
import { Content, type ServiceResolver, type Text } from '@applejack/core';
import { JobGroupKind, Jobs, groupName, jobName } from '@applejack/jobs';
import type { Keyholder } from '../contract.ts';
import type { Property } from '../services.ts';

export interface Names {
  /** Gives `undefined` for one that does not exist. */
  ofKeyholder(keyholder: Keyholder): Text | undefined;
  /** The character, job or group that it belongs to. */
  ofOwner(property: Property): Text | undefined;
}

export function createNames(services: ServiceResolver): Names {
  const characters = services.getRequiredService(Characters);
  const groups = services.getRequiredService(Content).open(JobGroupKind);
  const jobs = services.getRequiredService(Jobs);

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
