import { Conditions } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Directions, Things, TimedActions, World } from '@applejack/world';
import { ContrabandConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  inventory: Inventory,
  items: Items,
  settings: ContrabandConfig,
  things: Things,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
