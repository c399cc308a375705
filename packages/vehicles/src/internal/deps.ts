import { Characters, Conditions, Presence, Sharing } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Directions, Passengers, Space, Things, World } from '@applejack/world';
import { Vehicles } from '../services.ts';
import { VehiclesConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  inventory: Inventory,
  passengers: Passengers,
  presence: Presence,
  settings: VehiclesConfig,
  sharing: Sharing,
  space: Space,
  things: Things,
  vehicles: Vehicles,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
