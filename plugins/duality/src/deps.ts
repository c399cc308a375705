import { CampaignTracks, Campaigns, PlaySessions } from '@applejack/campaigns';
import { Characters } from '@applejack/characters';
import { Commands, Hud, Messages, Registries, type Resolved } from '@applejack/core';
import { DualityConfig } from './settings.ts';

/** Everything that this plugin uses. */
export const Deps = {
  campaignTracks: CampaignTracks,
  campaigns: Campaigns,
  characters: Characters,
  commands: Commands,
  hud: Hud,
  messages: Messages,
  playSessions: PlaySessions,
  registries: Registries,
  settings: DualityConfig,
};
export type Deps = Resolved<typeof Deps>;
