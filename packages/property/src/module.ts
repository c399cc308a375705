import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveDoors } from './internal/commands.ts';
import { offerDoors } from './internal/interactions.ts';
import { addInvariants } from './internal/invariants.ts';
import { addLockpicks } from './internal/lockpicks.ts';
import { createProperties } from './internal/properties.ts';
import { followTown } from './internal/reactions.ts';
import { PropertyConfig, type Settings } from './internal/settings.ts';
import { openStashes } from './internal/stashes.ts';
import { collectTax } from './internal/tax.ts';
import { showProperties } from './internal/views.ts';
import { Properties } from './services.ts';

/** Doors, homes, locks and stashes. */
export class PropertyModule extends GameModule {
  static readonly id = 'property';
  readonly name = 'Property';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    WorldModule,
  ];
  #settings: Settings = PropertyConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(PropertyConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Properties, createProperties(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    followTown(services, this.#settings);
    openStashes(services);
    collectTax(services, this.#settings);
    addLockpicks(services, this.#settings);
    serveDoors(services);
    offerDoors(services, this.#settings);
    showProperties(services, this.#settings);
    addInvariants(services);
  }
}
