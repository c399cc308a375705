import { Characters, Conditions, Health, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Equipment, Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { Passengers, Sight, Space, TimedActions, World } from '@applejack/world';
import { CombatConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  economy: Economy,
  equipment: Equipment,
  health: Health,
  inventory: Inventory,
  items: Items,
  jobs: Jobs,
  passengers: Passengers,
  presence: Presence,
  settings: CombatConfig,
  sight: Sight,
  space: Space,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
