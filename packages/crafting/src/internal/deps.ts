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
import { Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { TimedActions, World } from '@applejack/world';
import { Crafting } from '../services.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  commands: Commands,
  content: Content,
  crafting: Crafting,
  economy: Economy,
  events: EventBus,
  inventory: Inventory,
  items: Items,
  jobs: Jobs,
  messages: Messages,
  notices: Notices,
  random: Random,
  registries: Registries,
  store: Store,
  timedActions: TimedActions,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
