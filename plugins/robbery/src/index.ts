import { CharactersModule, UnblockableCommands, syncCharacterData } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { LawModule } from '@applejack/law';
import { WorldModule } from '@applejack/world';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { provideTargets, showClerks } from './clerks.ts';
import { Deps } from './deps.ts';
import { serveHoldUps } from './hold-ups.ts';
import { serveLoot } from './loot.ts';
import { showDispatch } from './police.ts';
import { RobberyConfig } from './settings.ts';

/** Shop hold-ups, and the police who answer them. */
export default class Robbery extends Plugin {
  static readonly settings = RobberyConfig;
  readonly manifest = {
    id: 'robbery',
    displayName: 'Robbery',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    LawModule,
    WorldModule,
  ];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    deps.registries.open(UnblockableCommands).add(this.manifest.id);
    const targets = provideTargets(deps);
    showClerks(deps, targets);
    showDispatch(deps);
    serveLoot(deps);
    syncCharacterData(services, serveHoldUps(deps, targets));
  }
}
