import { ContainerAccessRules, MovingItems, type Inventory } from '@applejack/inventory';
import { KEY_ITEM, TRUNK_KIND, type VehicleModel } from '../contract.ts';
import type { Deps } from './deps.ts';
import { thingOf } from './fleet.ts';
import { KeyInOwnTrunk } from './messages.ts';

/** Makes a vehicle's trunk, or gives it the size that its model has now. */
export function fitTrunk(inventory: Inventory, vehicleId: string, { trunk }: VehicleModel): void {
  inventory.putContainer({ kind: TRUNK_KIND, key: vehicleId, ...trunk });
}

/** The id of the vehicle whose trunk this container is, or lies in. */
function vehicleAround(inventory: Inventory, containerId: string | undefined): string | undefined {
  const container = containerId === undefined ? undefined : inventory.container(containerId);
  if (container?.kind === TRUNK_KIND) return container.key;
  if (container?.kind !== 'bag') return undefined;
  return vehicleAround(inventory, inventory.stack(container.key)?.containerId);
}

export function guardTrunks({ events, inventory, registries, things, vehicles }: Deps): void {
  const rules = registries.open(ContainerAccessRules);

  rules.add((characterId, { kind, key: vehicleId }) => {
    if (kind !== TRUNK_KIND || !things.isInReach(characterId, thingOf(vehicleId))) return undefined;
    const isOpen = !vehicles.get(vehicleId)?.isLocked || vehicles.holdsKey(characterId, vehicleId);
    return isOpen ? 'allow' : undefined;
  });

  events.subscribe(MovingItems, (move) => {
    const { by, item, metadata, stackId, to } = move;
    if (by === null || stackId === null || to === null) return;
    const vehicleId = vehicleAround(inventory, to);
    if (vehicleId === undefined) return;
    if (item === KEY_ITEM && metadata.vehicleId === vehicleId) move.cancel(KeyInOwnTrunk());
  });
}
