import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { Duties, Holdings, Waits, workerKey } from './tables.ts';

export function addInvariants({ characters, registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const duties = store.open(Duties);
  const holdings = store.open(Holdings);
  const waits = store.open(Waits);

  invariants.add({
    name: 'jobs.no-orphans',
    *checkState() {
      for (const { id, characterId } of [...holdings.all(), ...waits.all()]) {
        if (!characters.get(characterId)) yield `${id} has no character`;
      }
      for (const { id, job } of duties.all()) {
        if (!characters.get(id)) yield `${workerKey(id, job)} is on duty with no character`;
      }
    },
  });
}
