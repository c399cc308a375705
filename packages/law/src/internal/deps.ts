import { Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Properties } from '@applejack/property';
import { TimedActions, World } from '@applejack/world';
import { Law } from '../services.ts';
import { LawConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  inventory: Inventory,
  items: Items,
  law: Law,
  presence: Presence,
  properties: Properties,
  settings: LawConfig,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
