import { Accounts, Moderation } from '@applejack/accounts';
import { Characters, Presence } from '@applejack/characters';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  Messages,
  Notices,
  Permissions,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Jobs } from '@applejack/jobs';
import { World } from '@applejack/world';
import { Chat } from '../services.ts';
import { ChatConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  accounts: Accounts,
  characters: Characters,
  chat: Chat,
  clock: Clock,
  commands: Commands,
  content: Content,
  economy: Economy,
  events: EventBus,
  jobs: Jobs,
  messages: Messages,
  moderation: Moderation,
  notices: Notices,
  permissions: Permissions,
  presence: Presence,
  random: Random,
  registries: Registries,
  settings: ChatConfig,
  store: Store,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
