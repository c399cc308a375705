import { Refusal } from '@applejack/core';
import { Drive, GetOut, GiveKey, LockVehicle, Refuel, Ride } from '../contract.ts';
import type { Deps } from './deps.ts';
import { feeOf } from './fees.ts';
import { thingOf, type Fleet } from './fleet.ts';
import { shownLitres } from './fuel.ts';
import { fits, keysFor } from './keys.ts';
import { FuelBought, Locked, NoKey, NotInside } from './messages.ts';
import { createVenues } from './venues.ts';

/** What anyone may do with a vehicle, or with a key to it. */
export function serveRoad(deps: Deps, fleet: Fleet): void {
  const { commands, conditions, economy, inventory, notices, settings, things, vehicles } = deps;

  const venues = createVenues(deps);

  function requireKeyInReach(characterId: string, vehicleId: string): void {
    things.requireReach(characterId, thingOf(vehicleId));
    if (!vehicles.holdsKey(characterId, vehicleId)) throw new Refusal(NoKey());
  }

  commands.handle(GiveKey, ({ actor: { characterId }, input: { vehicleId, to } }) => {
    const row = fleet.require(vehicleId);
    const key = keysFor(inventory, characterId, vehicleId).find((each) => fits(each, row));
    if (!key) throw new Refusal(NoKey());
    inventory.give(characterId, to, key.id, 1);
  });

  commands.handle(LockVehicle, ({ actor: { characterId }, input: { vehicleId, isLocked } }) => {
    requireKeyInReach(characterId, vehicleId);
    vehicles.setLocked(vehicleId, isLocked);
  });

  commands.handle(Drive, ({ actor: { characterId }, input: { vehicleId } }) => {
    requireKeyInReach(characterId, vehicleId);
    vehicles.drive(characterId, vehicleId);
  });

  commands.handle(Ride, ({ actor: { characterId }, input: { vehicleId } }) => {
    things.requireReach(characterId, thingOf(vehicleId));
    if (fleet.requireVehicle(vehicleId).isLocked && !vehicles.holdsKey(characterId, vehicleId))
      throw new Refusal(Locked());
    vehicles.ride(characterId, vehicleId);
  });

  commands.handle(GetOut, ({ actor: { characterId } }) => {
    const vehicle = vehicles.occupiedBy(characterId);
    if (!vehicle) throw new Refusal(NotInside());
    const reason = vehicle.driverId !== characterId && conditions.whyNot(characterId);
    if (reason) throw new Refusal(reason);
    vehicles.getOut(characterId);
  });

  commands.handle(Refuel, ({ actor: { characterId }, input: { vehicleId, litres: wanted } }) => {
    const litrePrice = feeOf(deps, characterId, 'litre');
    things.requireReach(characterId, thingOf(vehicleId));
    venues.requireAt(characterId, settings.fuelPlace);
    deps.sharing.requireApart(characterId, vehicles.get(vehicleId)?.ownerId ?? characterId);
    // At least a litre, so that one with no money hears that from the economy.
    const affordable = litrePrice
      ? Math.max(Math.floor(economy.cashOf(characterId) / litrePrice), 1)
      : Infinity;
    const litres = vehicles.refuel(vehicleId, wanted ?? affordable);
    const price = Math.ceil(litres * litrePrice);
    if (price) economy.charge(characterId, price, Refuel.name);
    notices.toast({ characterId }, FuelBought({ litres: shownLitres(litres), price }), 'success');
    return { litres, price };
  });
}
