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
import { createDriving, followDrivers } from './internal/driving.ts';
import { createFleet, type Fleet } from './internal/fleet.ts';
import { createRefuel, followFuel } from './internal/fuel.ts';
import { createGarage } from './internal/garage.ts';
import { addInvariants } from './internal/invariants.ts';
import { mintKeys } from './internal/key-minter.ts';
import { createKeys } from './internal/keys.ts';
import { offerVehicles } from './internal/offers.ts';
import { serveOwners } from './internal/owner-commands.ts';
import { createOwnership } from './internal/ownership.ts';
import { serveRoad } from './internal/road-commands.ts';
import { VehiclesConfig, type Settings } from './internal/settings.ts';
import { guardTrunks } from './internal/trunks.ts';
import { warnOfMissingVenues } from './internal/venues.ts';
import { showVehicles } from './internal/views.ts';
import { Vehicles } from './services.ts';

/** Vehicles, with their keys, seats, trunks and fuel. */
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
  #fleet: Fleet | undefined;

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(VehiclesConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const fleet = (this.#fleet = createFleet(resolver));
    registry.addSingleton(Vehicles, {
      ...createOwnership(resolver, fleet, this.#settings),
      ...createKeys(resolver, fleet),
      ...createDriving(resolver, fleet),
      ...createGarage(resolver, fleet, this.#settings),
      refuel: createRefuel(resolver, fleet),
    });
  }

  override initialize(services: ServiceResolver): void {
    if (!this.#fleet) return;
    mintKeys(services);
    guardTrunks(services);
    followDrivers(services, this.#fleet);
    followFuel(services, this.#fleet);
    serveOwners(services, this.#fleet, this.#settings);
    serveRoad(services, this.#fleet, this.#settings);
    showVehicles(services, this.#fleet, this.#settings);
    offerVehicles(services, this.#fleet, this.#settings);
    addInvariants(services, this.#fleet);
  }

  override ready(services: ServiceResolver): void {
    if (this.#fleet) warnOfMissingVenues(services, this.#fleet, this.#settings);
  }
}
