import { defineContent } from '@applejack/core';
import { ItemKind } from '@applejack/items';
import { KEY_ITEM, KeysRevoked, VehiclePurchased, VehicleSold } from '../contract.ts';
import type { Deps } from './deps.ts';
import { keysFor } from './keys.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** A town may override this, and can sell vehicles without having done so. */
export const Key = defineContent(ItemKind, {
  [KEY_ITEM]: { name: 'Vehicle key', category: 'key', icon: 'vehicle-key.svg', weight: 0.02 },
});

/** Gives each buyer a key, in the purchase's commit, and takes an owner's keys when they stop fitting. */
export function mintKeys({ events, inventory, vehicles }: Deps): void {
  function takeOwnersKeys({ vehicleId }: { vehicleId: string }): void {
    const ownerId = vehicles.get(vehicleId)?.ownerId;
    if (ownerId === undefined) return;
    for (const { id, count } of keysFor(inventory, ownerId, vehicleId))
      inventory.remove(id, count, 'vehicles.key');
  }

  events.subscribe(
    VehiclePurchased,
    ({ characterId, vehicleId }) => {
      vehicles.issueKey(vehicleId, characterId);
    },
    ATOMIC,
  );
  events.subscribe(VehicleSold, takeOwnersKeys, ATOMIC);
  events.subscribe(KeysRevoked, takeOwnersKeys, ATOMIC);
}
