import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { PropertyModule } from '@applejack/property';
import { WorldModule } from '@applejack/world';
import { createWhyNot } from './internal/authority.ts';
import { serveLaw } from './internal/commands.ts';
import { createEvidence, keepEvidence } from './internal/evidence.ts';
import { offerPowers } from './internal/interactions.ts';
import { addInvariants } from './internal/invariants.ts';
import { createJail, keepPrisoners } from './internal/jail.ts';
import { serveRams } from './internal/rams.ts';
import { createRestraints, keepRestraints } from './internal/restraints.ts';
import { serveSearches } from './internal/searches.ts';
import { LawConfig, type Settings } from './internal/settings.ts';
import { showLaw } from './internal/views.ts';
import { createWarrants, keepWarrants } from './internal/warrants.ts';
import { Law } from './services.ts';

/** Warrants, restraints, searches and jail. It authorises nobody to use them. */
export class LawModule extends GameModule {
  static readonly id = 'law';
  readonly name = 'Law';
  override readonly dependsOn = [
    CharactersModule,
    InventoryModule,
    ItemsModule,
    PropertyModule,
    WorldModule,
  ];
  #settings: Settings = LawConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(LawConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Law, {
      whyNot: createWhyNot(resolver),
      ...createWarrants(resolver, this.#settings),
      ...createRestraints(resolver, this.#settings),
      ...createEvidence(resolver),
      ...createJail(resolver, this.#settings),
    });
  }

  override initialize(services: ServiceResolver): void {
    keepWarrants(services);
    keepRestraints(services, this.#settings);
    keepEvidence(services, this.#settings);
    keepPrisoners(services);
    serveSearches(services, this.#settings);
    serveRams(services, this.#settings);
    serveLaw(services, this.#settings);
    offerPowers(services, this.#settings);
    showLaw(services, this.#settings);
    addInvariants(services);
  }
}
