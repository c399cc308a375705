import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  Registries,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { createCampaigns, forgetDeletedCharacters } from './internal/campaigns.ts';
import { serveCampaigns } from './internal/commands.ts';
import { D20 } from './internal/d20.ts';
import { addInvariants } from './internal/invariants.ts';
import { keepLogs } from './internal/log.ts';
import { createSessions } from './internal/sessions.ts';
import { CampaignsConfig, type Settings } from './internal/settings.ts';
import { createTracks } from './internal/tracks.ts';
import { showCampaigns } from './internal/views.ts';
import { RuleSystems } from './rule-systems.ts';
import { CampaignTracks, Campaigns, PlaySessions } from './services.ts';

/** Campaigns, their play sessions and their rule systems. */
export class CampaignsModule extends GameModule {
  static readonly id = 'campaigns';
  readonly name = 'Campaigns';
  override readonly dependsOn = [AccountsModule, CharactersModule];
  #settings: Settings = CampaignsConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(CampaignsConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Campaigns, createCampaigns(resolver, this.#settings));
    registry.addSingleton(CampaignTracks, createTracks(resolver));
    registry.addSingleton(PlaySessions, createSessions(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    services.getRequiredService(Registries).open(RuleSystems).add(D20);
    forgetDeletedCharacters(services);
    keepLogs(services);
    serveCampaigns(services);
    showCampaigns(services, this.#settings);
    addInvariants(services);
  }
}
