import { defineContent } from '@applejack/core';
import { StackDetails } from '@applejack/inventory';
import { ItemKind } from '@applejack/items';
import { KEY_ITEM, KeysRevoked, VehiclePurchased, VehicleSold } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Fleet } from './fleet.ts';
import { fits, keysFor } from './keys.ts';
import { VehicleLabel } from './messages.ts';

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

/** Names a key after its vehicle, for as long as it fits. */
export function labelKeys({ registries }: Deps, fleet: Fleet): void {
  registries.open(StackDetails).add((stack) => {
    const { vehicleId } = stack.metadata;
    if (stack.item !== KEY_ITEM || typeof vehicleId !== 'string') return undefined;
    const row = fleet.rows.get(vehicleId);
    if (!row || !fits(stack, row)) return undefined;
    return VehicleLabel({ name: fleet.nameOf(row.model), plate: row.plate });
  });
}
