import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveDoors } from './internal/commands.ts';
import { Deps } from './internal/deps.ts';
import { offerDoors } from './internal/interactions.ts';
import { Lockpick, addLockpicks } from './internal/lockpicks.ts';
import { tellOnReturn } from './internal/losses.ts';
import { showPanels } from './internal/panels.ts';
import { createProperties } from './internal/properties.ts';
import { followTown, ownerData } from './internal/reactions.ts';
import { PropertyConfig } from './internal/settings.ts';
import { openStashes } from './internal/stashes.ts';
import { collectTax } from './internal/tax.ts';
import { warnOfBadTerms } from './internal/terms.ts';
import { showProperties } from './internal/views.ts';
import { Properties } from './services.ts';

/** Doors, homes, locks and stashes. */
export class PropertyModule extends GameModule {
  static readonly id = 'property';
  static readonly settings = PropertyConfig;
  static readonly content = [Lockpick];
  readonly name = 'Property';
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
    registry.addSingleton(Properties, createProperties(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    followTown(deps);
    openStashes(deps);
    collectTax(deps);
    tellOnReturn(deps);
    addLockpicks(deps);
    serveDoors(deps);
    offerDoors(deps);
    showPanels(deps, showProperties(deps));
    syncCharacterData(services, ownerData(deps));
  }

  override ready(services: ServiceResolver): void {
    warnOfBadTerms(services.resolve(Deps));
  }
}
