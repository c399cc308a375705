import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { Deps } from './internal/deps.ts';
import { addItemEffects } from './internal/effects.ts';
import { createGauges } from './internal/gauges.ts';
import { createNeeds } from './internal/needs.ts';
import { NeedsConfig } from './internal/settings.ts';
import { keepStamina } from './internal/stamina.ts';
import { createActivity, keepUp } from './internal/upkeep.ts';
import { showNeeds } from './internal/views.ts';
import { Needs, Stamina } from './services.ts';

/** Stamina, hunger, thirst, and whatever other needs the settings name. */
export class NeedsModule extends GameModule {
  static readonly id = 'needs';
  static readonly settings = NeedsConfig;
  readonly name = 'Needs';
  override readonly dependsOn = [CharactersModule, WorldModule, ItemsModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const gauges = createGauges(deps);
    registry.addSingleton(Needs, createNeeds(deps, gauges));
    const stamina = keepStamina(deps, createActivity(deps));
    registry.addSingleton(Stamina, stamina.service);
    keepUp(deps, gauges, stamina);
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    addItemEffects(deps);
    showNeeds(deps);
  }
}
