import { CoreServices, type Resolved } from '@applejack/core';
import {
  Accounts,
  ApiKeys,
  EngineLogins,
  Invitations,
  Logins,
  Moderation,
  Recovery,
  Roles,
} from '../services.ts';
import { AccountsConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  apiKeys: ApiKeys,
  engineLogins: EngineLogins,
  invitations: Invitations,
  logins: Logins,
  moderation: Moderation,
  recovery: Recovery,
  roles: Roles,
  settings: AccountsConfig,
};
export type Deps = Resolved<typeof Deps>;
