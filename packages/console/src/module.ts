import { AccountsModule } from '@applejack/accounts';
import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveCharacters } from './internal/characters.ts';
import { Deps } from './internal/deps.ts';
import { createGaugeReader } from './internal/gauges.ts';
import { hostOf, serveMonitoring } from './internal/host.ts';
import { checkKeyScopes } from './internal/keys.ts';
import { serveModules } from './internal/modules.ts';
import { serveNames } from './internal/names.ts';
import { serveTraces } from './internal/traces.ts';
import { GaugeReader } from './services.ts';

/** What the owner's console asks of a town. Other modules add to it through its registries. */
export class ConsoleModule extends GameModule {
  static readonly id = 'server';
  readonly name = 'Console';
  override readonly dependsOn = [AccountsModule, CharactersModule, WorldModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    registry.addSingleton(GaugeReader, createGaugeReader(services.resolve(Deps)));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const host = hostOf(services);
    serveCharacters(deps);
    serveNames(deps);
    checkKeyScopes(deps);
    serveModules(deps, host);
    serveMonitoring(deps, host);
    serveTraces(deps, host);
  }
}
