import { Accounts, Moderation } from '@applejack/accounts';
import { Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Jobs } from '@applejack/jobs';
import { World } from '@applejack/world';
import { Chat } from '../services.ts';
import { ChatConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  characters: Characters,
  chat: Chat,
  conditions: Conditions,
  economy: Economy,
  jobs: Jobs,
  moderation: Moderation,
  presence: Presence,
  settings: ChatConfig,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
