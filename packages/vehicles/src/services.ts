import { defineService } from '@applejack/core';
import type { Point } from '@applejack/world';

/** One vehicle. It is kept even if its model is no longer in the content. */
export interface Vehicle {
  readonly id: string;
  readonly model: string;
  /** A character's id. */
  readonly ownerId: string;
  /** Only for show: two vehicles may have the same. */
  readonly plate: string;
  readonly isLocked: boolean;
  /** If not, it is on the map, as a thing of the kind `VEHICLE_KIND`. */
  readonly isGaraged: boolean;
  readonly driverId: string | null;
  readonly litres: number;
}

/**
 * Every vehicle. These methods ask for no place, reach, key or ownership, as the commands do. They
 * work for offline characters, apart from `drive` and `ride`. What cannot be done throws a `Refusal`.
 */
export interface Vehicles {
  get(vehicleId: string): Vehicle | undefined;
  ownedBy(characterId: string): readonly Vehicle[];
  /** Charges the model's price. The vehicle waits in the garage. */
  buy(characterId: string, model: string): Vehicle;
  /** Pays its owner, and gives the amount. Nobody may be in it, and its trunk must be empty. */
  sell(vehicleId: string): number;

  /** Whether the character carries a key that fits, in a bag or not. Owning it is not enough. */
  holdsKey(characterId: string, vehicleId: string): boolean;
  /** Delivers a new key. */
  issueKey(vehicleId: string, characterId: string): void;
  /** Makes every key useless, puts everyone out, locks it, and delivers a new key to its owner. */
  revokeKeys(vehicleId: string): void;
  setLocked(vehicleId: string, isLocked: boolean): void;
  setPlate(vehicleId: string, plate: string): void;

  /** The vehicle that the character is driving or riding in. */
  occupiedBy(characterId: string): Vehicle | undefined;
  drive(characterId: string, vehicleId: string): void;
  /** The vehicle must have a driver, and a free seat. */
  ride(characterId: string, vehicleId: string): void;
  /** Passengers get out with their driver. It does nothing for one who is in no vehicle. */
  getOut(characterId: string): void;

  /** Adds fuel, as far as the tank holds it, and gives the litres that went in. */
  refuel(vehicleId: string, litres: number): number;
  /** Takes it off the map, after putting everyone out. */
  putAway(vehicleId: string): void;
  /** Brings it out of the garage, to a point. */
  fetch(vehicleId: string, point: Point): void;
}

export const Vehicles = defineService<Vehicles>('Vehicles');
