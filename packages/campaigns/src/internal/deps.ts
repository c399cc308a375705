import { Moderation } from '@applejack/accounts';
import { Characters } from '@applejack/characters';
import {
  Clock,
  Commands,
  EventBus,
  History,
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
import { CampaignTracks, Campaigns, PlaySessions } from '../services.ts';
import { CampaignsConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  campaignTracks: CampaignTracks,
  campaigns: Campaigns,
  characters: Characters,
  clock: Clock,
  commands: Commands,
  events: EventBus,
  history: History,
  messages: Messages,
  moderation: Moderation,
  notices: Notices,
  permissions: Permissions,
  playSessions: PlaySessions,
  queries: Queries,
  random: Random,
  registries: Registries,
  settings: CampaignsConfig,
  store: Store,
  views: Views,
};
export type Deps = Resolved<typeof Deps>;
