import { Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Equipment, Inventory } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { Npcs, TimedActions, World } from '@applejack/world';
import { RobberyConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  economy: Economy,
  equipment: Equipment,
  inventory: Inventory,
  jobs: Jobs,
  law: Law,
  npcs: Npcs,
  presence: Presence,
  settings: RobberyConfig,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
