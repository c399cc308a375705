import { CampaignsModule, RuleSystems } from '@applejack/campaigns';
import { CharactersModule } from '@applejack/characters';
import {
  Plugin,
  Registries,
  type ConfigurationContext,
  type ServiceResolver,
} from '@applejack/core';
import { showTables } from './panel.ts';
import { dualitySystem } from './rules.ts';
import { DualityConfig, type Settings } from './settings.ts';
import { serveRolls } from './table.ts';

/** A rule system of two twelve-sided dice, Hope and Fear. */
export default class Duality extends Plugin {
  readonly manifest = {
    id: 'duality',
    displayName: 'Duality',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CampaignsModule, CharactersModule];
  #settings: Settings = DualityConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(DualityConfig);
  }

  override initialize(services: ServiceResolver): void {
    services.getRequiredService(Registries).open(RuleSystems).add(dualitySystem(this.#settings));
    serveRolls(services);
    showTables(services, this.#settings);
  }
}
