import { Inventory, carriedId, type Stack } from '@applejack/inventory';
import {
  ChangingVehicleLock,
  IssuingKey,
  KEY_ITEM,
  KeyIssued,
  KeysRevoked,
  VehicleLockChanged,
  RevokingKeys,
} from '../contract.ts';
import { Vehicles } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Fleet, VehicleRow } from './fleet.ts';
import { KeyRevoked } from './messages.ts';

/** The keys that a character carries for a vehicle, whether or not they still fit. */
export function keysFor(inventory: Inventory, characterId: string, vehicleId: string): Stack[] {
  return inventory
    .allIn(carriedId(characterId))
    .filter(({ item, metadata }) => item === KEY_ITEM && metadata.vehicleId === vehicleId);
}

export function fits({ metadata }: Pick<Stack, 'metadata'>, { lock }: VehicleRow): boolean {
  return (metadata.lock ?? 0) === lock;
}

/** Call it just before a vehicle's keys stop fitting. It tells all but the owner who carry one. */
export function warnKeyholders(deps: Deps, fleet: Fleet, row: VehicleRow): void {
  const { notices, presence, vehicles } = deps;
  const characterIds = presence
    .onlineIds()
    .filter((id) => id !== row.ownerId && vehicles.holdsKey(id, row.id));
  if (characterIds.length)
    notices.toast({ characterIds }, KeyRevoked({ vehicle: fleet.labelOf(row) }), 'warning');
}

export function createKeys(
  deps: Deps,
  fleet: Fleet,
): Pick<Vehicles, 'holdsKey' | 'issueKey' | 'revokeKeys' | 'setLocked'> {
  const { characters, events, inventory, store, vehicles } = deps;

  function issueKey(vehicleId: string, characterId: string): void {
    const { lock } = fleet.require(vehicleId);
    store.transact('vehicles.key', () => {
      events.propose(IssuingKey, { vehicleId, characterId });
      const metadata = { vehicleId, ...(lock > 0 && { lock }) };
      inventory.deliver(characterId, { item: KEY_ITEM, count: 1, metadata }, 'vehicles.key');
      events.publish(KeyIssued, { vehicleId, characterId });
    });
  }

  function setLocked(vehicleId: string, isLocked: boolean): void {
    if (fleet.require(vehicleId).isLocked === isLocked) return;
    store.transact('vehicles.lock', () => {
      events.propose(ChangingVehicleLock, { vehicleId, isLocked });
      fleet.update(vehicleId, { isLocked });
      events.publish(VehicleLockChanged, { vehicleId, isLocked });
    });
  }

  return {
    issueKey,
    setLocked,

    holdsKey(characterId, vehicleId): boolean {
      characters.require(characterId);
      const row = fleet.rows.get(vehicleId);
      return (
        row !== undefined &&
        keysFor(inventory, characterId, vehicleId).some((key) => fits(key, row))
      );
    },

    revokeKeys(vehicleId): void {
      const row = fleet.require(vehicleId);
      const { driverId, lock, ownerId } = row;
      store.transact('vehicles.revoke-keys', () => {
        events.propose(RevokingKeys, { vehicleId });
        if (driverId !== null) vehicles.getOut(driverId);
        warnKeyholders(deps, fleet, row);
        fleet.update(vehicleId, { lock: lock + 1 });
        vehicles.setLocked(vehicleId, true);
        events.publish(KeysRevoked, { vehicleId });
        vehicles.issueKey(vehicleId, ownerId);
      });
    },
  };
}
