import {
  CharactersModule,
  DamagePolicy,
  RespawnPolicy,
  UnblockableCommands,
  syncCharacterData,
} from '@applejack/characters';
import { Plugin, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveAttacks } from './attacks.ts';
import { wearOutArmour, withArmour } from './armour.ts';
import { Deps } from './deps.ts';
import { serveMedics, waitingForMedics } from './medics.ts';
import { serveRobbing } from './robbing.ts';
import { createSafety } from './safety.ts';
import { CombatConfig } from './settings.ts';
import { showStatus } from './status.ts';
import { createWeapons } from './weapons.ts';

/** Fists, weapons, armour, safe zones and medics. */
export default class Combat extends Plugin {
  static readonly settings = CombatConfig;
  readonly manifest = {
    id: 'combat',
    displayName: 'Combat',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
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
    registry.decorate(DamagePolicy, (inner) => withArmour(deps, inner));
    registry.decorate(RespawnPolicy, (inner) => waitingForMedics(deps, inner));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    deps.registries.open(UnblockableCommands).add(this.manifest.id);
    const safety = createSafety(deps);
    serveAttacks(deps, createWeapons(deps), safety);
    wearOutArmour(deps);
    syncCharacterData(services, serveMedics(deps));
    serveRobbing(deps, safety);
    showStatus(deps, safety);
  }
}
