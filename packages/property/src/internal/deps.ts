import { Characters } from '@applejack/characters';
import {
  Commands,
  Content,
  EventBus,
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
import { Jobs } from '@applejack/jobs';
import { Things, TimedActions, World } from '@applejack/world';
import { Properties } from '../services.ts';
import { PropertyConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  commands: Commands,
  content: Content,
  economy: Economy,
  events: EventBus,
  inventory: Inventory,
  jobs: Jobs,
  messages: Messages,
  notices: Notices,
  properties: Properties,
  random: Random,
  registries: Registries,
  settings: PropertyConfig,
  store: Store,
  things: Things,
  timedActions: TimedActions,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
