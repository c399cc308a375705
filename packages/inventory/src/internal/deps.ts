import { Characters } from '@applejack/characters';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  Log,
  Messages,
  Notices,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Items } from '@applejack/items';
import { Things, World } from '@applejack/world';
import { Inventory, TransferPolicy } from '../services.ts';
import { InventoryConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  content: Content,
  events: EventBus,
  inventory: Inventory,
  items: Items,
  log: Log,
  messages: Messages,
  notices: Notices,
  random: Random,
  registries: Registries,
  settings: InventoryConfig,
  store: Store,
  things: Things,
  transferPolicy: TransferPolicy,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
