import { ContainerAccessRules, type Inventory } from '@applejack/inventory';
import { TRUNK_KIND, type VehicleModel } from '../contract.ts';
import type { Deps } from './deps.ts';
import { thingOf } from './fleet.ts';

/** Makes a vehicle's trunk, or gives it the size that its model has now. */
export function fitTrunk(inventory: Inventory, vehicleId: string, { trunk }: VehicleModel): void {
  inventory.putContainer({ kind: TRUNK_KIND, key: vehicleId, ...trunk });
}

export function guardTrunks({ registries, things, vehicles }: Deps): void {
  const rules = registries.open(ContainerAccessRules);

  rules.add((characterId, { kind, key: vehicleId }) => {
    if (kind !== TRUNK_KIND || !things.isInReach(characterId, thingOf(vehicleId))) return undefined;
    const isOpen = !vehicles.get(vehicleId)?.isLocked || vehicles.holdsKey(characterId, vehicleId);
    return isOpen ? 'allow' : undefined;
  });
}
