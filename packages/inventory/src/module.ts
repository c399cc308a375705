import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addOwnAccessRules, createTransferPolicy } from './internal/access.ts';
import { serveInventory } from './internal/commands.ts';
import { Deps } from './internal/deps.ts';
import { createEquipment, followEquipment } from './internal/equipment.ts';
import { serveEquipment } from './internal/equipping.ts';
import { addInvariants } from './internal/invariants.ts';
import { createInventory } from './internal/inventory.ts';
import { expireLitter } from './internal/litter.ts';
import { keepCharactersApart } from './internal/own-characters.ts';
import { showPanels } from './internal/panels.ts';
import { showPiles } from './internal/piles.ts';
import { belongingsData } from './internal/reactions.ts';
import { InventoryConfig } from './internal/settings.ts';
import { addGuideShortcut } from './internal/shortcut.ts';
import { addSoundEffect } from './internal/sound.ts';
import { serveStaff } from './internal/staff.ts';
import { createStock, type Stock } from './internal/stock.ts';
import { addItemTrace } from './internal/trace.ts';
import { showInventory } from './internal/views.ts';
import { Equipment, Inventory, TransferPolicy } from './services.ts';

const stockOf = (services: ServiceResolver): Stock => createStock(services.resolve(Deps));

/** Containers, stacks and their limits. */
export class InventoryModule extends GameModule {
  static readonly id = 'inventory';
  static readonly settings = InventoryConfig;
  readonly name = 'Inventory';
  override readonly dependsOn = [CharactersModule, ItemsModule, WorldModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const stock = services.once(stockOf);
    registry.addSingleton(TransferPolicy, createTransferPolicy(deps, stock));
    registry.addSingleton(Inventory, createInventory(deps, stock), {
      ownedNames: { putContainer: ({ kind }) => kind, deleteContainer: (id) => id },
    });
    registry.addSingleton(Equipment, createEquipment(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const stock = services.once(stockOf);
    addOwnAccessRules(deps, stock);
    keepCharactersApart(deps, stock);

    serveInventory(deps, stock);
    followEquipment(deps);
    serveEquipment(deps);
    expireLitter(deps, stock);
    serveStaff(deps, stock);
    showInventory(deps, stock);
    showPanels(deps, stock);
    showPiles(deps, stock);
    addInvariants(deps, stock);
    addItemTrace(deps);
    addSoundEffect(deps);
    addGuideShortcut(deps);
    syncCharacterData(services, belongingsData(deps, stock));
  }
}
