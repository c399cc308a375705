import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { Plugin, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { MachineModelKind } from './contract.ts';
import { Deps } from './deps.ts';
import { serveHandling } from './handling.ts';
import { openMarket } from './market.ts';
import { ownerData, runMachines } from './running.ts';
import { ContrabandConfig } from './settings.ts';

/** Money printers and drug labs. */
export default class Contraband extends Plugin {
  static readonly settings = ContrabandConfig;
  readonly manifest = {
    id: 'contraband',
    displayName: 'Contraband',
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
    WorldModule,
  ];

  override registerServices(_: ServiceRegistry, services: ServiceResolver): void {
    const { content } = services.resolve(Deps);
    content.provide(MachineModelKind);
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    openMarket(deps);
    runMachines(deps);
    serveHandling(deps);
    syncCharacterData(services, ownerData(deps));
  }
}
