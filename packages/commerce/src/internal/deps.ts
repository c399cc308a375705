import { Characters, Conditions } from '@applejack/characters';
import {
  Clock,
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
import { World } from '@applejack/world';
import { Shops, Trades } from '../services.ts';
import { CommerceConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  conditions: Conditions,
  content: Content,
  economy: Economy,
  events: EventBus,
  inventory: Inventory,
  items: Items,
  jobs: Jobs,
  messages: Messages,
  notices: Notices,
  random: Random,
  registries: Registries,
  settings: CommerceConfig,
  shops: Shops,
  store: Store,
  trades: Trades,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
