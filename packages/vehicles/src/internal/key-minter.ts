import { Content, EventBus, type ServiceResolver } from '@applejack/core';
import { Inventory } from '@applejack/inventory';
import { ItemKind } from '@applejack/items';
import { KEY_ITEM, VehiclePurchased } from '../contract.ts';

/** Gives each buyer a key. The delivery is atomic, so there is never a vehicle without one. */
export function mintKeys(services: ServiceResolver): void {
  const inventory = services.getRequiredService(Inventory);

  // A town may override this, and can sell vehicles without having done so.
  services.getRequiredService(Content).add(ItemKind, {
    [KEY_ITEM]: { name: 'Vehicle key', category: 'key', weight: 0.02 },
  });

  services.getRequiredService(EventBus).subscribe(
    VehiclePurchased,
    ({ characterId, vehicleId }) => {
      const key = { item: KEY_ITEM, count: 1, metadata: { vehicleId } };
      inventory.deliver(characterId, key, 'vehicles.key');
    },
    { delivery: 'atomic' },
  );
}
