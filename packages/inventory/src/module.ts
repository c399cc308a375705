import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addOwnAccessRules, createTransferPolicy } from './internal/access.ts';
import { serveInventory } from './internal/commands.ts';
import { addInvariants } from './internal/invariants.ts';
import { createInventory } from './internal/inventory.ts';
import { showPiles } from './internal/piles.ts';
import { followCharacters } from './internal/reactions.ts';
import { InventoryConfig, type Settings } from './internal/settings.ts';
import { serveStaff } from './internal/staff.ts';
import { createStock, type Stock } from './internal/stock.ts';
import { showInventory } from './internal/views.ts';
import { Inventory, TransferPolicy } from './services.ts';

/** Containers, stacks and their limits. */
export class InventoryModule extends GameModule {
  static readonly id = 'inventory';
  readonly name = 'Inventory';
  override readonly dependsOn = [CharactersModule, ItemsModule, WorldModule];
  #settings: Settings = InventoryConfig.schema.parse({});
  #stock: Stock | undefined;

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(InventoryConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    this.#stock = createStock(resolver, this.#settings);
    registry.addSingleton(TransferPolicy, createTransferPolicy(resolver, this.#stock));
    registry.addSingleton(Inventory, createInventory(resolver, this.#stock), {
      ownedNames: { putContainer: ({ kind }) => kind, deleteContainer: (id) => id },
    });
  }

  override initialize(services: ServiceResolver): void {
    if (!this.#stock) return;
    addOwnAccessRules(services, this.#stock);
    followCharacters(services, this.#settings);
    serveInventory(services, this.#stock);
    serveStaff(services, this.#stock);
    showInventory(services, this.#stock);
    showPiles(services, this.#stock);
    addInvariants(services, this.#stock);
  }
}
