import { Characters } from '@applejack/characters';
import { Invariants, Registries, Store, type ServiceResolver } from '@applejack/core';
import { Duties, Holdings, Waits, workerKey } from './tables.ts';

export function addInvariants(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const invariants = services.getRequiredService(Registries).open(Invariants);
  const store = services.getRequiredService(Store);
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
