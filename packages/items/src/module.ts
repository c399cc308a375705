import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { addToConsole } from './internal/console.ts';
import { Deps } from './internal/deps.ts';
import { createItems } from './internal/items.ts';
import { Items } from './services.ts';

/** Item definitions and their effects. */
export class ItemsModule extends GameModule {
  static readonly id = 'items';
  readonly name = 'Items';

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    registry.addSingleton(Items, createItems(deps));
    addToConsole(deps);
  }
}
