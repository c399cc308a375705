import { AccountsModule } from '@applejack/accounts';
import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { createCampaigns, memberData } from './internal/campaigns.ts';
import { serveCampaigns } from './internal/commands.ts';
import { D20 } from './internal/d20.ts';
import { Deps } from './internal/deps.ts';
import { addInvariants } from './internal/invariants.ts';
import { keepLogs } from './internal/log.ts';
import { showPanel } from './internal/panel.ts';
import { createSessions } from './internal/sessions.ts';
import { CampaignsConfig } from './internal/settings.ts';
import { createTracks } from './internal/tracks.ts';
import { showCampaigns } from './internal/views.ts';
import { RuleSystems } from './rule-systems.ts';
import { CampaignTracks, Campaigns, PlaySessions } from './services.ts';

/** Campaigns, their play sessions and their rule systems. */
export class CampaignsModule extends GameModule {
  static readonly id = 'campaigns';
  static readonly settings = CampaignsConfig;
  readonly name = 'Campaigns';
  override readonly dependsOn = [AccountsModule, CharactersModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    registry.addSingleton(Campaigns, createCampaigns(deps));
    registry.addSingleton(CampaignTracks, createTracks(deps));
    registry.addSingleton(PlaySessions, createSessions(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { registries } = deps;
    registries.open(RuleSystems).add(D20);

    keepLogs(deps);
    serveCampaigns(deps);
    showPanel(deps, showCampaigns(deps));
    addInvariants(deps);
    syncCharacterData(services, memberData(deps));
  }
}
