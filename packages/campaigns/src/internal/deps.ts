import { Moderation } from '@applejack/accounts';
import { Blocks, Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { CampaignTracks, Campaigns, PlaySessions } from '../services.ts';
import { CampaignsConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  blocks: Blocks,
  campaignTracks: CampaignTracks,
  campaigns: Campaigns,
  characters: Characters,
  moderation: Moderation,
  playSessions: PlaySessions,
  settings: CampaignsConfig,
};
export type Deps = Resolved<typeof Deps>;
