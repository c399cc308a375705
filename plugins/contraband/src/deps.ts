import {
  Commands,
  Content,
  EventBus,
  Hud,
  Notices,
  Random,
  Registries,
  Store,
  type Resolved,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Things, TimedActions, World } from '@applejack/world';
import { ContrabandConfig } from './settings.ts';

/** Everything that this plugin uses. */
export const Deps = {
  commands: Commands,
  content: Content,
  economy: Economy,
  events: EventBus,
  hud: Hud,
  inventory: Inventory,
  items: Items,
  notices: Notices,
  random: Random,
  registries: Registries,
  settings: ContrabandConfig,
  store: Store,
  things: Things,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
