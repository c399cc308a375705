import { EventBus, Refusal, Store, type ServiceResolver } from '@applejack/core';
import { Things } from '@applejack/world';
import { FetchingVehicle, PuttingAway, VehicleFetched, VehiclePutAway } from '../contract.ts';
import { Vehicles } from '../services.ts';
import { thingOf, type Fleet } from './fleet.ts';
import { AlreadyOut, Garaged, TooManyOut } from './messages.ts';
import type { Settings } from './settings.ts';

export function createGarage(
  services: ServiceResolver,
  fleet: Fleet,
  { maxOutPerCharacter: max }: Settings,
): Pick<Vehicles, 'putAway' | 'fetch'> {
  const events = services.getRequiredService(EventBus);
  const store = services.getRequiredService(Store);
  const things = services.getRequiredService(Things);

  return {
    putAway(vehicleId): void {
      const { driverId, isGaraged } = fleet.require(vehicleId);
      if (isGaraged) throw new Refusal(Garaged());
      store.transact('vehicles.put-away', () => {
        events.propose(PuttingAway, { vehicleId });
        if (driverId !== null) services.getRequiredService(Vehicles).getOut(driverId);
        things.remove(thingOf(vehicleId));
        fleet.update(vehicleId, { isGaraged: true });
        events.publish(VehiclePutAway, { vehicleId });
      });
    },

    fetch(vehicleId, point): void {
      const { isGaraged, ownerId } = fleet.require(vehicleId);
      if (!isGaraged) throw new Refusal(AlreadyOut());
      if (fleet.rows.count('outByOwner', ownerId) >= max) throw new Refusal(TooManyOut({ max }));
      store.transact('vehicles.fetch', () => {
        events.propose(FetchingVehicle, { vehicleId });
        things.put(thingOf(vehicleId), point);
        fleet.update(vehicleId, { isGaraged: false });
        events.publish(VehicleFetched, { vehicleId });
      });
    },
  };
}
