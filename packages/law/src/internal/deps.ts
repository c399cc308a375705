import { Characters, Presence } from '@applejack/characters';
import {
  Clock,
  Commands,
  EventBus,
  Messages,
  Notices,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Properties } from '@applejack/property';
import { TimedActions, World } from '@applejack/world';
import { Law } from '../services.ts';
import { LawConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  events: EventBus,
  inventory: Inventory,
  items: Items,
  law: Law,
  messages: Messages,
  notices: Notices,
  presence: Presence,
  properties: Properties,
  registries: Registries,
  settings: LawConfig,
  store: Store,
  timedActions: TimedActions,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
