import { Characters, Conditions, Presence, Travellers } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { Directions, Instances, Things, TimedActions, World } from '@applejack/world';
import { Properties } from '../services.ts';
import { PropertyConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  instances: Instances,
  inventory: Inventory,
  jobs: Jobs,
  presence: Presence,
  properties: Properties,
  settings: PropertyConfig,
  things: Things,
  timedActions: TimedActions,
  travellers: Travellers,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
