import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addToConsole } from './internal/console.ts';
import { Deps } from './internal/deps.ts';
import { addItemEffects } from './internal/effects.ts';
import { createGauges, type Gauges } from './internal/gauges.ts';
import { createNeeds } from './internal/needs.ts';
import { NeedsConfig } from './internal/settings.ts';
import { createStamina, type StaminaTracker } from './internal/stamina.ts';
import { createActivity, runNeeds } from './internal/upkeep.ts';
import { showNeeds } from './internal/views.ts';
import { Needs, Stamina } from './services.ts';

function partsOf(services: ServiceResolver): { gauges: Gauges; stamina: StaminaTracker } {
  const deps = services.resolve(Deps);
  return { gauges: createGauges(deps), stamina: createStamina(deps, createActivity(deps)) };
}

/** Stamina, hunger, thirst, and whatever other needs the settings name. */
export class NeedsModule extends GameModule {
  static readonly id = 'needs';
  static readonly settings = NeedsConfig;
  readonly name = 'Needs';
  override readonly dependsOn = [CharactersModule, WorldModule, ItemsModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const { gauges, stamina } = services.once(partsOf);
    registry.addSingleton(Needs, createNeeds(deps, gauges));

    registry.addSingleton(Stamina, stamina.service);
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    addItemEffects(deps);
    showNeeds(deps);
    addToConsole(deps);
    const { gauges, stamina } = services.once(partsOf);
    syncCharacterData(services, runNeeds(deps, gauges, stamina));
  }

  /** World time goes on if the next start is without this module, so nothing may be left running. */
  override shutdown(services: ServiceResolver): void {
    // It also runs after a start that failed before this module had its services.
    if (!services.getService(Needs)) return;
    const deps = services.resolve(Deps);
    const { gauges } = services.once(partsOf);
    deps.store.transact('needs.pause', () => {
      for (const id of deps.presence.onlineIds()) gauges.setRunning(id, false);
    });
  }
}
