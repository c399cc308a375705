import { Characters, Conditions } from '@applejack/characters';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  Hud,
  Log,
  Messages,
  Notices,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Passengers, Things, World } from '@applejack/world';
import { Vehicles } from '../services.ts';
import { VehiclesConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  conditions: Conditions,
  content: Content,
  economy: Economy,
  events: EventBus,
  hud: Hud,
  inventory: Inventory,
  log: Log,
  messages: Messages,
  notices: Notices,
  passengers: Passengers,
  random: Random,
  registries: Registries,
  settings: VehiclesConfig,
  store: Store,
  things: Things,
  vehicles: Vehicles,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
