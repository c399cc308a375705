import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { WorldModule } from '@applejack/world';
import { Deps } from './deps.ts';
import { showPanels } from './panels.ts';
import { showPeople } from './people.ts';
import { provideRoutes } from './routes.ts';
import { ErrandsConfig } from './settings.ts';
import { serveWork } from './work.ts';

/** Delivery and taxi routes. */
export default class Errands extends Plugin {
  static readonly settings = ErrandsConfig;
  readonly manifest = {
    id: 'errands',
    displayName: 'Errands',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const routes = provideRoutes(deps);
    showPanels(deps, routes);
    showPeople(deps, routes);
    syncCharacterData(services, serveWork(deps, routes));
  }
}
