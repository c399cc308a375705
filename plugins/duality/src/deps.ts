import { CampaignTracks, Campaigns, PlaySessions } from '@applejack/campaigns';
import { Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { DualityConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  campaignTracks: CampaignTracks,
  campaigns: Campaigns,
  characters: Characters,
  playSessions: PlaySessions,
  settings: DualityConfig,
};
export type Deps = Resolved<typeof Deps>;
