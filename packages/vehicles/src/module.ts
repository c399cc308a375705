import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { WorldModule } from '@applejack/world';
import { addToConsole } from './internal/console.ts';
import { showDealership } from './internal/dealership-panel.ts';
import { Deps } from './internal/deps.ts';
import { createDriving, followDrivers } from './internal/driving.ts';
import { createFleet, type Fleet } from './internal/fleet.ts';
import { createRefuel, followFuel } from './internal/fuel.ts';
import { showGarage } from './internal/garage-panel.ts';
import { createGarage } from './internal/garage.ts';
import { addInvariants } from './internal/invariants.ts';
import { Key, labelKeys, mintKeys } from './internal/key-minter.ts';
import { createKeys } from './internal/keys.ts';
import { offerVehicles } from './internal/offers.ts';
import { serveOwners } from './internal/owner-commands.ts';
import { createOwnership, ownerData } from './internal/ownership.ts';
import { serveRoad } from './internal/road-commands.ts';
import { VehiclesConfig } from './internal/settings.ts';
import { guardTrunks } from './internal/trunks.ts';
import { warnOfMissingVenues } from './internal/venues.ts';
import { showVehicles } from './internal/views.ts';
import { Vehicles } from './services.ts';

const fleetOf = (services: ServiceResolver): Fleet => createFleet(services.resolve(Deps));

/** Vehicles, with their keys, seats, trunks and fuel. */
export class VehiclesModule extends GameModule {
  static readonly id = 'vehicles';
  static readonly settings = VehiclesConfig;
  static readonly content = [Key];
  readonly name = 'Vehicles';
  override readonly dependsOn = [
    CharactersModule,
    EconomyModule,
    InventoryModule,
    ItemsModule,
    WorldModule,
  ];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const fleet = services.once(fleetOf);
    registry.addSingleton(Vehicles, {
      ...createOwnership(deps, fleet),
      ...createKeys(deps, fleet),
      ...createDriving(deps, fleet),
      ...createGarage(deps, fleet),
      refuel: createRefuel(deps, fleet),
    });
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const fleet = services.once(fleetOf);
    mintKeys(deps);
    labelKeys(deps, fleet);
    guardTrunks(deps);
    followDrivers(deps, fleet);
    followFuel(deps, fleet);
    serveOwners(deps, fleet);
    serveRoad(deps, fleet);
    showVehicles(deps, fleet);
    showDealership(deps, fleet);
    showGarage(deps, fleet);
    offerVehicles(deps, fleet);
    addInvariants(deps, fleet);
    addToConsole(deps);
    syncCharacterData(services, ownerData(deps, services.once(fleetOf)));
  }

  override ready(services: ServiceResolver): void {
    warnOfMissingVenues(services.resolve(Deps), services.once(fleetOf));
  }
}
