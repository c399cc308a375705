import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addRestoreEffect } from './internal/effect.ts';
import { createGauges } from './internal/gauges.ts';
import { createNeeds } from './internal/needs.ts';
import { NeedsConfig, type Settings } from './internal/settings.ts';
import { keepUp } from './internal/upkeep.ts';
import { showNeeds } from './internal/views.ts';
import { Needs } from './services.ts';

/** Hunger, thirst, and whatever other needs the settings name. */
export class NeedsModule extends GameModule {
  static readonly id = 'needs';
  readonly name = 'Needs';
  override readonly dependsOn = [CharactersModule, WorldModule, ItemsModule];
  #settings: Settings = NeedsConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(NeedsConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const gauges = createGauges(resolver, this.#settings);
    registry.addSingleton(Needs, createNeeds(resolver, gauges));
    keepUp(resolver, gauges, this.#settings);
  }

  override initialize(services: ServiceResolver): void {
    addRestoreEffect(services, this.#settings);
    showNeeds(services, this.#settings);
  }
}
