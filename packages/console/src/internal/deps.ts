import { Accounts, ApiKeys } from '@applejack/accounts';
import { Characters, Conditions, Health, Presence } from '@applejack/characters';
import {
  Commands,
  EventBus,
  Messages,
  PluginCatalog,
  Queries,
  Registries,
  Store,
  type Resolved,
} from '@applejack/core';
import { World } from '@applejack/world';

/** Everything that this module uses. */
export const Deps = {
  accounts: Accounts,
  apiKeys: ApiKeys,
  catalog: PluginCatalog,
  characters: Characters,
  commands: Commands,
  conditions: Conditions,
  events: EventBus,
  health: Health,
  messages: Messages,
  presence: Presence,
  queries: Queries,
  registries: Registries,
  store: Store,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
