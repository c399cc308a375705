import { Conditions, Sharing } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Directions, Instances, Things, TimedActions, World } from '@applejack/world';
import { ContrabandConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  instances: Instances,
  inventory: Inventory,
  items: Items,
  settings: ContrabandConfig,
  sharing: Sharing,
  things: Things,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
