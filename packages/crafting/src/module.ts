import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { createCrafting } from './internal/crafting.ts';
import { Deps } from './internal/deps.ts';
import { endCrafts } from './internal/endings.ts';
import { showPanel } from './internal/panel.ts';
import { provideRecipes } from './internal/stations.ts';
import { offerRecipes } from './internal/views.ts';
import { Crafting } from './services.ts';

/** Recipes, stations and crafts. */
export class CraftingModule extends GameModule {
  static readonly id = 'crafting';
  readonly name = 'Crafting';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    JobsModule,
    WorldModule,
  ];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    provideRecipes(deps);
    registry.addSingleton(Crafting, createCrafting(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    endCrafts(deps);
    offerRecipes(deps);
    showPanel(deps);
  }
}
