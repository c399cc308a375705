import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { Sides } from './tables.ts';

export function addInvariants({ registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const sides = store.open(Sides);

  invariants.add({
    name: 'commerce.two-sides',
    *checkState() {
      for (const { id, partnerId, tradeId, revision } of sides.all()) {
        const other = sides.get(partnerId);

        if (other?.partnerId !== id || other.revision !== revision)
          yield `the sides of the trade ${tradeId} disagree`;
      }
    },
  });
}
