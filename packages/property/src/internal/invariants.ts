import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { Deeds, Keys } from './tables.ts';

export function addInvariants({ characters, registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const deeds = store.open(Deeds);
  const keys = store.open(Keys);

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
