import { Accounts, Moderation, Roles } from '@applejack/accounts';
import { Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Actor, type Resolved } from '@applejack/core';
import { Space, Spectators, World } from '@applejack/world';
import { StaffConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  characters: Characters,
  conditions: Conditions,
  moderation: Moderation,
  presence: Presence,
  roles: Roles,
  settings: StaffConfig,
  space: Space,
  spectators: Spectators,
  world: World,
};
export type Deps = Resolved<typeof Deps>;

export const asPlayer = (accountId: string): Actor => ({
  kind: 'player',
  id: accountId,
  accountId,
});
