import { Accounts, ApiKeys, Logins } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { DiscordConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  apiKeys: ApiKeys,
  characters: Characters,
  logins: Logins,
  settings: DiscordConfig,
};
export type Deps = Resolved<typeof Deps>;
