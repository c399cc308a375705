import { Blocks, Characters, Health, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Directions, Instances, Things, TimedActions, World } from '@applejack/world';
import { ApartmentsConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  blocks: Blocks,
  characters: Characters,
  directions: Directions,
  economy: Economy,
  health: Health,
  instances: Instances,
  inventory: Inventory,
  presence: Presence,
  settings: ApartmentsConfig,
  things: Things,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
