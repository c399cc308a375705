import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { Deps } from './deps.ts';
import { furnishRooms } from './furniture.ts';
import { showDesk } from './panel.ts';
import { ApartmentsConfig } from './settings.ts';
import { serveTenancies, tenantData } from './tenancies.ts';
import { serveVisits } from './visits.ts';

/** A rented room for anyone. */
export default class Apartments extends Plugin {
  static readonly settings = ApartmentsConfig;
  readonly manifest = {
    id: 'apartments',
    displayName: 'Apartments',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    JobsModule,
    WorldModule,
  ];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    serveVisits(deps);
    serveTenancies(deps);
    furnishRooms(deps);
    showDesk(deps);
    syncCharacterData(services, tenantData(deps));
  }

  override ready(services: ServiceResolver): void {
    const { log, settings, world } = services.resolve(Deps);
    if (!world.place(settings.place))
      log.warn(
        `Nobody can rent a room, because the map has no place "${settings.place}". Set plugins.apartments.place.`,
      );
  }
}
