import { CampaignsModule, RuleSystems } from '@applejack/campaigns';
import { CharactersModule } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { Deps } from './deps.ts';
import { showTables } from './panel.ts';
import { dualitySystem } from './rules.ts';
import { DualityConfig } from './settings.ts';
import { giveStartingFear } from './starting-fear.ts';
import { serveRolls } from './table.ts';

/** A rule system of two twelve-sided dice, Hope and Fear. */
export default class Duality extends Plugin {
  static readonly settings = DualityConfig;
  readonly manifest = {
    id: 'duality',
    displayName: 'Duality',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [CampaignsModule, CharactersModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { registries } = deps;
    registries.open(RuleSystems).add(dualitySystem(deps.settings));
    giveStartingFear(deps);
    serveRolls(deps);
    showTables(deps);
  }
}
