import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveTravel, warnOfRoutes } from './internal/commands.ts';
import { serveConsole } from './internal/console.ts';
import { createTravel } from './internal/departure.ts';
import { Deps } from './internal/deps.ts';
import { serveHandovers } from './internal/handover.ts';
import { announceWorld } from './internal/listing.ts';
import { showRoutes } from './internal/panel.ts';
import { Reconciler } from './internal/reconciler.ts';
import { registerOf } from './internal/register.ts';
import { TravelConfig } from './internal/settings.ts';
import { serveWhereabouts } from './internal/whereabouts.ts';
import { Travel } from './services.ts';

/** There is none where the database holds only one world. */
function reconcilerOf(services: ServiceResolver): Reconciler | undefined {
  const register = services.once(registerOf);
  return register && new Reconciler(services.resolve(Deps), register);
}

/** Journeys between the worlds of one database. */
export class TravelModule extends GameModule {
  static readonly id = 'travel';
  static readonly settings = TravelConfig;
  readonly name = 'Travel';
  override readonly dependsOn = [AccountsModule, CharactersModule, WorldModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    registry.addSingleton(
      Travel,
      createTravel(services.resolve(Deps), services.once(reconcilerOf)),
    );
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const register = services.once(registerOf);
    serveTravel(deps);
    warnOfRoutes(deps, register);
    showRoutes(deps);
    serveWhereabouts(deps, register);
    serveHandovers(deps, register);
    serveConsole(deps, register);
    if (register) announceWorld(deps, register);
  }

  override async ready(services: ServiceResolver): Promise<void> {
    await services.once(reconcilerOf)?.start();
  }

  override shutdown(services: ServiceResolver): void {
    services.once(reconcilerOf)?.stop();
  }
}
