import { Accounts, ApiKeys } from '@applejack/accounts';
import { Characters, Conditions, Health, Presence } from '@applejack/characters';
import { CoreServices, PluginCatalog, type Resolved } from '@applejack/core';
import { World } from '@applejack/world';

/** Everything that this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  apiKeys: ApiKeys,
  catalog: PluginCatalog,
  characters: Characters,
  conditions: Conditions,
  health: Health,
  presence: Presence,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
