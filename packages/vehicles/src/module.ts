import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { serveDealership, warnIfPlaceIsMissing } from './internal/dealership.ts';
import { mintKeys } from './internal/key-minter.ts';
import { VehiclesConfig, type Settings } from './internal/settings.ts';
import { createVehicles } from './internal/vehicles.ts';
import { Vehicles } from './services.ts';

/** Vehicles and their keys. */
export class VehiclesModule extends GameModule {
  static readonly id = 'vehicles';
  readonly name = 'Vehicles';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    WorldModule,
  ];
  #settings: Settings = VehiclesConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(VehiclesConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Vehicles, createVehicles(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    serveDealership(services, this.#settings);
    mintKeys(services);
  }

  override ready(services: ServiceResolver): void {
    warnIfPlaceIsMissing(services, this.#settings);
  }
}
