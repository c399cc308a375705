import { AccountsModule } from '@applejack/accounts';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import { CharacterFields } from './fields.ts';
import { createAppearances } from './internal/appearances.ts';
import { createBlocks, serveBlocks, withholdBlockedNotices } from './internal/blocks.ts';
import { createCharacters } from './internal/characters.ts';
import { serveCharacters } from './internal/commands.ts';
import { publishConditionChanges } from './internal/condition-changes.ts';
import { createConditions, gateByCondition } from './internal/conditions.ts';
import { serveChoices } from './internal/creation.ts';
import { Deps } from './internal/deps.ts';
import { createFields } from './internal/fields.ts';
import { Followers, createFollowers } from './internal/followers.ts';
import { createHealth } from './internal/health.ts';
import { createLooks, layDownTheDowned } from './internal/looks.ts';
import { ownLuggage } from './internal/own-luggage.ts';
import { retryUnopened } from './internal/parcels.ts';
import { createPresence, locateCharacters, takeEveryoneOut } from './internal/presence.ts';
import { CharactersConfig } from './internal/settings.ts';
import { createSharing } from './internal/sharing.ts';
import { createSpeakingRate, gateSpeech } from './internal/speaking-rate.ts';
import { keepFromSlippingAway } from './internal/stays.ts';
import { showPanels } from './internal/panels.ts';
import { createTravellers } from './internal/travellers.ts';
import { showCharacters } from './internal/views.ts';
import { Appearances, Looks } from './looks.ts';
import {
  Blocks,
  Characters,
  Conditions,
  DamagePolicy,
  Health,
  Presence,
  RespawnPolicy,
  SpeakingRate,
} from './services.ts';
import { Sharing } from './sharing.ts';
import { CharacterLuggage, Travellers } from './travellers.ts';

/** Characters, presence, health and conditions. */
export class CharactersModule extends GameModule {
  static readonly id = 'characters';
  static readonly settings = CharactersConfig;
  readonly name = 'Characters';
  override readonly dependsOn = [AccountsModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    registry.addSingleton(Characters, createCharacters(deps));
    registry.addSingleton(Blocks, createBlocks(deps));
    registry.addSingleton(Followers, createFollowers(services));
    registry.addSingleton(Presence, createPresence(deps));
    registry.addSingleton(
      RespawnPolicy,
      {
        secondsOf: () => deps.settings.respawnSeconds,
        healthOf: () => deps.settings.maxHealth,
      },
      { answers: { secondsOf: z.number().min(0), healthOf: z.number().positive() } },
    );
    registry.addSingleton(
      DamagePolicy,
      { amountOf: ({ amount }) => amount },
      { answers: { amountOf: z.number().min(0) } },
    );
    registry.addSingleton(Health, createHealth(deps));
    registry.addSingleton(Conditions, createConditions(deps));
    registry.addSingleton(Sharing, createSharing(deps));
    registry.addSingleton(SpeakingRate, createSpeakingRate(deps));
    registry.addSingleton(Appearances, createAppearances(deps));
    registry.addSingleton(CharacterFields, createFields(deps));
    registry.addSingleton(Looks, createLooks(deps));
    registry.addSingleton(Travellers, createTravellers(deps));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    locateCharacters(deps);
    gateByCondition(deps);
    publishConditionChanges(deps);
    keepFromSlippingAway(deps);
    gateSpeech(deps);
    withholdBlockedNotices(deps);
    serveBlocks(deps);
    serveCharacters(deps);
    showCharacters(deps);
    showPanels(deps);
    serveChoices(deps);
    layDownTheDowned(deps);
    retryUnopened(deps);
    deps.registries
      .open(CharacterLuggage)
      .add({ name: CharactersModule.id, luggage: ownLuggage(deps) });
  }

  override ready(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    takeEveryoneOut(deps);
  }
}
