import { Refusal } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import {
  BuyVehicle,
  ChangePlate,
  CopyKey,
  FetchVehicle,
  PutAway,
  RevokeKeys,
  SellVehicle,
  TowVehicle,
} from '../contract.ts';
import type { Vehicle } from '../services.ts';
import type { Deps } from './deps.ts';
import { feeOf, type Fee } from './fees.ts';
import type { Fleet } from './fleet.ts';
import { whyNotFetch } from './garage.ts';
import { NotOwner, Occupied, REASONS } from './messages.ts';
import { createVenues } from './venues.ts';

/** What owners do at the dealership and the garage. */
export function serveOwners(deps: Deps, fleet: Fleet): void {
  const { commands, economy, registries, settings, vehicles, world } = deps;
  const venues = createVenues(deps);
  const labels = registries.open(ReasonLabels);
  for (const [reason, label] of Object.entries(REASONS)) labels.add({ reason, label });

  function requireOwn(characterId: string, vehicleId: string): Vehicle {
    const vehicle = fleet.requireVehicle(vehicleId);
    if (vehicle.ownerId !== characterId) throw new Refusal(NotOwner());
    return vehicle;
  }

  function payGarage(characterId: string, vehicleId: string, fee: Fee, reason: string): Vehicle {
    const vehicle = requireOwn(characterId, vehicleId);
    venues.requireAt(characterId, settings.garagePlace);
    const price = feeOf(deps, characterId, fee);
    if (price) economy.charge(characterId, price, reason);
    return vehicle;
  }

  commands.handle(BuyVehicle, ({ actor: { characterId }, input: { model } }) => {
    venues.requireAt(characterId, settings.place);
    const { id: vehicleId } = vehicles.buy(characterId, model);
    if (!whyNotFetch(deps, fleet, characterId)) {
      vehicles.fetch(vehicleId, world.positionOf(characterId));
    }
    return { vehicleId };
  });

  commands.handle(SellVehicle, ({ actor: { characterId }, input: { vehicleId } }) => {
    if (requireOwn(characterId, vehicleId).isGaraged) venues.requireAt(characterId, settings.place);
    else venues.requireParkedAt(characterId, vehicleId, settings.place);
    return { price: vehicles.sell(vehicleId) };
  });

  commands.handle(CopyKey, ({ actor: { characterId }, input: { vehicleId } }) => {
    payGarage(characterId, vehicleId, 'key', CopyKey.name);
    vehicles.issueKey(vehicleId, characterId);
  });

  commands.handle(RevokeKeys, ({ actor: { characterId }, input: { vehicleId } }) => {
    payGarage(characterId, vehicleId, 'lock', RevokeKeys.name);
    vehicles.revokeKeys(vehicleId);
  });

  commands.handle(ChangePlate, ({ actor: { characterId }, input: { vehicleId, plate } }) => {
    payGarage(characterId, vehicleId, 'plate', ChangePlate.name);
    vehicles.setPlate(vehicleId, plate);
  });

  commands.handle(TowVehicle, ({ actor: { characterId }, input: { vehicleId } }) => {
    const { driverId } = payGarage(characterId, vehicleId, 'tow', TowVehicle.name);
    if (driverId !== null) throw new Refusal(Occupied());
    vehicles.putAway(vehicleId);
  });

  commands.handle(FetchVehicle, ({ actor: { characterId }, input: { vehicleId } }) => {
    requireOwn(characterId, vehicleId);
    venues.requireAt(characterId, settings.garagePlace);
    vehicles.fetch(vehicleId, world.positionOf(characterId));
  });

  commands.handle(PutAway, ({ actor: { characterId }, input: { vehicleId } }) => {
    const { driverId, isGaraged } = fleet.requireVehicle(vehicleId);
    if (driverId === null) requireOwn(characterId, vehicleId);
    else if (driverId !== characterId) throw new Refusal(Occupied());
    if (!isGaraged) venues.requireParkedAt(characterId, vehicleId, settings.garagePlace);
    vehicles.putAway(vehicleId);
  });
}
