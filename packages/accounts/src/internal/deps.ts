import {
  Clock,
  Commands,
  EventBus,
  History,
  Log,
  Messages,
  Notices,
  Permissions,
  Queries,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import {
  Accounts,
  ApiKeys,
  Invitations,
  Logins,
  Moderation,
  Recovery,
  Roles,
} from '../services.ts';
import { AccountsConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  accounts: Accounts,
  apiKeys: ApiKeys,
  clock: Clock,
  commands: Commands,
  events: EventBus,
  history: History,
  invitations: Invitations,
  log: Log,
  logins: Logins,
  messages: Messages,
  moderation: Moderation,
  notices: Notices,
  permissions: Permissions,
  queries: Queries,
  random: Random,
  recovery: Recovery,
  registries: Registries,
  roles: Roles,
  settings: AccountsConfig,
  store: Store,
  views: Views,
};
export type Deps = Resolved<typeof Deps>;
