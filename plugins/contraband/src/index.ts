import { CharactersModule } from '@applejack/characters';
import {
  Content,
  Plugin,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { MachineModelKind } from './contract.ts';
import { serveHandling } from './handling.ts';
import { openMarket } from './market.ts';
import { removeOwnerless, runMachines } from './running.ts';
import { ContrabandConfig, type Settings } from './settings.ts';

/** Money printers and drug labs. */
export default class Contraband extends Plugin {
  readonly manifest = {
    id: 'contraband',
    displayName: 'Contraband',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    WorldModule,
  ];
  #settings: Settings = ContrabandConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(ContrabandConfig);
  }

  override registerServices(_: ServiceRegistry, resolver: ServiceResolver): void {
    resolver.getRequiredService(Content).provide(MachineModelKind);
  }

  override initialize(services: ServiceResolver): void {
    openMarket(services, this.#settings);
    runMachines(services);
    serveHandling(services, this.#settings);
  }

  override ready(services: ServiceResolver): void {
    removeOwnerless(services);
  }
}
