import { CharacterDowned, ConditionSources } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import {
  CharacterTeleported,
  PassengerPickedUp,
  PassengerSetDown,
  SpeedBoosts,
  type Point,
} from '@applejack/world';
import { DRIVING, EnteringVehicle, VehicleEntered, VehicleLeft } from '../contract.ts';
import { Vehicles, type Vehicle } from '../services.ts';
import type { Deps } from './deps.ts';
import { thingOf, type Fleet, type VehicleRow } from './fleet.ts';
import { fuelBurning } from './fuel.ts';
import { AlreadyInside, Driving, Garaged, NoDriver, NoSeat, Occupied } from './messages.ts';
import { fitTrunk } from './trunks.ts';

const ATOMIC = { delivery: 'atomic' } as const;

export function createDriving(
  { characters, clock, events, inventory, passengers, store, things, vehicles, world }: Deps,
  fleet: Fleet,
): Pick<Vehicles, 'occupiedBy' | 'drive' | 'ride' | 'getOut'> {
  const drivenBy = (characterId: string): VehicleRow | undefined =>
    fleet.rows.findOne('driver', characterId);

  function occupiedBy(characterId: string): Vehicle | undefined {
    const row = drivenBy(passengers.carrierOf(characterId) ?? characterId);
    return row && fleet.publicly(row);
  }

  /** Gives where the vehicle is. */
  function requireEnterable(characterId: string, vehicleId: string): Point {
    const thing = things.get(thingOf(vehicleId));
    if (!thing) throw new Refusal(Garaged());
    if (vehicles.occupiedBy(characterId)) throw new Refusal(AlreadyInside());
    return thing;
  }

  return {
    occupiedBy,

    drive(characterId, vehicleId): void {
      const row = fleet.require(vehicleId);
      const model = fleet.requireModel(row);
      const point = requireEnterable(characterId, vehicleId);
      if (row.driverId !== null) throw new Refusal(Occupied());
      const entry = { characterId, vehicleId, isDriver: true };
      store.transact('vehicles.drive', () => {
        events.propose(EnteringVehicle, entry);
        world.teleport(characterId, point);
        things.attach(thingOf(vehicleId), characterId);
        fleet.update(vehicleId, { driverId: characterId });
        fitTrunk(inventory, vehicleId, model);
        events.publish(VehicleEntered, entry);
      });
    },

    ride(characterId, vehicleId): void {
      const row = fleet.require(vehicleId);
      const { seats } = fleet.requireModel(row);
      requireEnterable(characterId, vehicleId);
      const { driverId } = row;
      if (driverId === null) throw new Refusal(NoDriver());
      if (passengers.of(driverId).length + 1 >= seats) throw new Refusal(NoSeat());
      store.transact('vehicles.ride', () => {
        events.propose(EnteringVehicle, { characterId, vehicleId, isDriver: false });
        passengers.carry(driverId, characterId);
      });
    },

    getOut(characterId): void {
      const row = drivenBy(characterId);
      if (!row) {
        characters.require(characterId);
        if (vehicles.occupiedBy(characterId)) passengers.setDown(characterId);
        return;
      }
      store.transact('vehicles.get-out', () => {
        for (const id of passengers.of(characterId)) passengers.setDown(id);
        // After a teleport the world has left the vehicle behind already.
        if (things.get(thingOf(row.id))?.carrierId === characterId) {
          things.put(thingOf(row.id), world.positionOf(characterId));
        }
        fleet.update(row.id, { driverId: null, fuel: fuelBurning(fleet, clock, row, 0) });
        events.publish(VehicleLeft, { characterId, vehicleId: row.id, isDriver: true });
      });
    },
  };
}

/** Gives drivers their condition and their speed, and puts them out when they cannot go on. */
export function followDrivers(deps: Deps, fleet: Fleet): void {
  const { conditions, events, registries, vehicles } = deps;
  const drivenBy = (characterId: string): VehicleRow | undefined =>
    fleet.rows.findOne('driver', characterId);

  registries.open(ConditionSources).add({
    name: DRIVING,
    label: null,
    message: Driving(),
    appliesTo: (characterId) => drivenBy(characterId) !== undefined,
  });

  registries.open(SpeedBoosts).add((characterId) => {
    const row = drivenBy(characterId);
    if (!row) return undefined;
    const canGo =
      fleet.litresIn(row) > 0 && conditions.of(characterId).every((name) => name === DRIVING);
    return canGo ? (fleet.model(row.model)?.metresPerSecond ?? 0) : 0;
  });

  function putDriverOut({ characterId }: { characterId: string }): void {
    if (drivenBy(characterId)) vehicles.getOut(characterId);
  }

  events.subscribe(CharacterDowned, putDriverOut, ATOMIC);
  events.subscribe(CharacterTeleported, putDriverOut, ATOMIC);

  for (const [ride, fact] of [
    [PassengerPickedUp, VehicleEntered],
    [PassengerSetDown, VehicleLeft],
  ] as const) {
    events.subscribe(
      ride,
      ({ carrierId, passengerId: characterId }) => {
        const row = drivenBy(carrierId);
        if (row) events.publish(fact, { characterId, vehicleId: row.id, isDriver: false });
      },
      ATOMIC,
    );
  }
}
