import { Characters } from '@applejack/characters';
import { Invariants, Registries, Store, type ServiceResolver } from '@applejack/core';
import { Sides } from './tables.ts';

export function addInvariants(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const invariants = services.getRequiredService(Registries).open(Invariants);
  const sides = services.getRequiredService(Store).open(Sides);

  invariants.add({
    name: 'commerce.two-sides',
    *checkState() {
      for (const { id, partnerId, tradeId, revision } of sides.all()) {
        const other = sides.get(partnerId);
        if (!characters.get(id)) yield `the trade ${tradeId} is with a deleted character`;
        if (other?.partnerId !== id || other.revision !== revision)
          yield `the sides of the trade ${tradeId} disagree`;
      }
    },
  });
}
