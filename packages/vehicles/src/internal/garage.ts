import { Refusal, type Phrase } from '@applejack/core';
import { FetchingVehicle, PuttingAway, VehicleFetched, VehiclePutAway } from '../contract.ts';
import { Vehicles } from '../services.ts';
import type { Deps } from './deps.ts';
import { thingOf, type Fleet } from './fleet.ts';
import { AlreadyOut, Garaged, TooManyOut } from './messages.ts';

export function whyNotFetch({ settings }: Deps, fleet: Fleet, ownerId: string): Phrase | undefined {
  const max = settings.maxOutPerCharacter;
  return fleet.rows.count('outByOwner', ownerId) >= max ? TooManyOut({ max }) : undefined;
}

export function createGarage(deps: Deps, fleet: Fleet): Pick<Vehicles, 'putAway' | 'fetch'> {
  const { events, store, things, vehicles } = deps;

  return {
    putAway(vehicleId): void {
      const { driverId, isGaraged } = fleet.require(vehicleId);
      if (isGaraged) throw new Refusal(Garaged());
      store.transact('vehicles.put-away', () => {
        events.propose(PuttingAway, { vehicleId });
        if (driverId !== null) vehicles.getOut(driverId);
        things.remove(thingOf(vehicleId));
        fleet.update(vehicleId, { isGaraged: true });
        events.publish(VehiclePutAway, { vehicleId });
      });
    },

    fetch(vehicleId, point): void {
      const { isGaraged, ownerId } = fleet.require(vehicleId);
      if (!isGaraged) throw new Refusal(AlreadyOut());
      const reason = whyNotFetch(deps, fleet, ownerId);
      if (reason) throw new Refusal(reason);
      store.transact('vehicles.fetch', () => {
        events.propose(FetchingVehicle, { vehicleId });
        things.put(thingOf(vehicleId), point);
        fleet.update(vehicleId, { isGaraged: false });
        events.publish(VehicleFetched, { vehicleId });
      });
    },
  };
}
