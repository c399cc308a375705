import { CoreServices, type Resolved } from '@applejack/core';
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

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  apiKeys: ApiKeys,
  invitations: Invitations,
  logins: Logins,
  moderation: Moderation,
  recovery: Recovery,
  roles: Roles,
  settings: AccountsConfig,
};
export type Deps = Resolved<typeof Deps>;
