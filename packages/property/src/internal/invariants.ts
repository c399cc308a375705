import { Characters } from '@applejack/characters';
import { Invariants, Registries, Store, type ServiceResolver } from '@applejack/core';
import { Deeds, Keys } from './tables.ts';

export function addInvariants(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const invariants = services.getRequiredService(Registries).open(Invariants);
  const deeds = services.getRequiredService(Store).open(Deeds);
  const keys = services.getRequiredService(Store).open(Keys);

  invariants.add({
    name: 'property.no-orphans',
    *checkState() {
      for (const { id, ownerId } of deeds.all()) {
        if (!characters.get(ownerId)) yield `${id} has a deleted owner`;
      }
      for (const { propertyId, keyholder } of keys.all()) {
        if (keyholder.kind === 'character' && !characters.get(keyholder.id))
          yield `${propertyId} is shared with a deleted character`;
      }
    },
  });
}
