import { defineService } from '@applejack/core';

/** One vehicle. It is kept even if its model is no longer in the content. */
export interface Vehicle {
  readonly id: string;
  readonly model: string;
  /** A character's id. */
  readonly ownerId: string;
}

/** Every vehicle, who owns it, and who can open it. */
export interface Vehicles {
  get(vehicleId: string): Vehicle | undefined;
  ownedBy(characterId: string): readonly Vehicle[];
  /** Charges the model's price, wherever the character is, online or not. */
  buy(characterId: string, model: string): Vehicle;
  /** Whether the character carries a key to it, in a bag or not. Owning it is not enough. */
  holdsKey(characterId: string, vehicleId: string): boolean;
}

export const Vehicles = defineService<Vehicles>('Vehicles');
