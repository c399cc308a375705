import { Invariants, type Commit } from '@applejack/core';
import { ItemsMoved } from '@applejack/inventory';
import { KEY_ITEM, KeyIssued, VehiclePurchased, trunkId } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Fleet } from './fleet.ts';

/** A plugin may issue a spare in the same commit, so each further key needs a fact of its own. */
function* miscountedKeys(commit: Commit): Iterable<string> {
  for (const { vehicleId } of commit.facts(VehiclePurchased)) {
    const issued = commit.facts(KeyIssued).filter((key) => key.vehicleId === vehicleId).length;
    const minted = commit
      .facts(ItemsMoved)
      .filter(({ item, from }) => item === KEY_ITEM && from === null)
      .filter(({ metadata }) => metadata.vehicleId === vehicleId)
      .reduce((total, { count }) => total + count, 0);
    if (minted !== Math.max(issued, 1)) yield `buying ${vehicleId} minted ${minted} keys`;
  }
}

export function addInvariants({ inventory, registries }: Deps, { rows }: Fleet): void {
  const invariants = registries.open(Invariants);

  invariants.add({ name: 'vehicles.one-key', checkCommit: miscountedKeys });
  invariants.add({
    name: 'vehicles.trunks',
    *checkState() {
      for (const { id } of rows.all()) {
        if (!inventory.container(trunkId(id))) yield `${id} has no trunk`;
      }
    },
  });
}
