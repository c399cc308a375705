import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { PropertyModule } from '@applejack/property';
import { WorldModule } from '@applejack/world';
import { createCountdowns, preventEscapes } from './internal/absence.ts';
import { createWhyNot } from './internal/authority.ts';
import { recordData } from './internal/character-data.ts';
import { serveLaw } from './internal/commands.ts';
import { Deps } from './internal/deps.ts';
import { createEvidence, keepEvidence } from './internal/evidence.ts';
import { offerPowers } from './internal/interactions.ts';
import { createJail, keepPrisoners } from './internal/jail.ts';
import { showPanels } from './internal/panels.ts';
import { serveRams } from './internal/rams.ts';
import { createRestraints, keepRestraints } from './internal/restraints.ts';
import { serveSearches } from './internal/searches.ts';
import { showSentencing } from './internal/sentencing.ts';
import { LawConfig } from './internal/settings.ts';
import { showLaw } from './internal/views.ts';
import { createWarrants, keepWarrants } from './internal/warrants.ts';
import { Law } from './services.ts';

/** Warrants, restraints, searches and jail. It authorises nobody to use them. */
export class LawModule extends GameModule {
  static readonly id = 'law';
  static readonly settings = LawConfig;
  readonly name = 'Law';
  override readonly dependsOn = [
    CharactersModule,
    InventoryModule,
    ItemsModule,
    PropertyModule,
    WorldModule,
  ];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    registry.addSingleton(Law, {
      whyNot: createWhyNot(deps),
      ...createWarrants(deps),
      ...createRestraints(deps),
      ...createEvidence(deps),
      ...createJail(deps),
    });
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    keepWarrants(deps);
    keepRestraints(deps);
    keepEvidence(deps);
    keepPrisoners(deps);
    preventEscapes(deps);
    showSentencing(deps);
    const readSearch = serveSearches(deps);
    serveRams(deps);
    serveLaw(deps);
    offerPowers(deps);
    showPanels(deps, showLaw(deps), readSearch);
    syncCharacterData(services, recordData(deps));
  }

  /** World time goes on if the next start is without this module, so nothing may be left running. */
  override shutdown(services: ServiceResolver): void {
    // It also runs after a start that failed before this module had its services.
    if (!services.getService(Law)) return;
    const deps = services.resolve(Deps);
    const { pause } = createCountdowns(deps);
    deps.store.transact('law.pause', () => deps.presence.onlineIds().forEach(pause));
  }
}
