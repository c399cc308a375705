import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addItemEffects } from './internal/effects.ts';
import { createGauges } from './internal/gauges.ts';
import { createNeeds } from './internal/needs.ts';
import { NeedsConfig, type Settings } from './internal/settings.ts';
import { keepStamina } from './internal/stamina.ts';
import { createActivity, keepUp } from './internal/upkeep.ts';
import { showNeeds } from './internal/views.ts';
import { Needs, Stamina } from './services.ts';

/** Stamina, hunger, thirst, and whatever other needs the settings name. */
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
    const stamina = keepStamina(resolver, this.#settings, createActivity(resolver, this.#settings));
    registry.addSingleton(Stamina, stamina.service);
    keepUp(resolver, gauges, stamina, this.#settings);
  }

  override initialize(services: ServiceResolver): void {
    addItemEffects(services, this.#settings);
    showNeeds(services, this.#settings);
  }
}
