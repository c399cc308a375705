import { AccountsModule } from '@applejack/accounts';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { createCharacters } from './internal/characters.ts';
import { serveCharacters } from './internal/commands.ts';
import { createConditions, gateByCondition } from './internal/conditions.ts';
import { createHealth } from './internal/health.ts';
import { createPresence, locateCharacters, takeEveryoneOut } from './internal/presence.ts';
import { CharactersConfig, type Settings } from './internal/settings.ts';
import { createSpeakingRate, gateSpeech } from './internal/speaking-rate.ts';
import { showCharacters } from './internal/views.ts';
import { Characters, Conditions, Health, Presence, SpeakingRate } from './services.ts';

/** Characters, presence, health and conditions. */
export class CharactersModule extends GameModule {
  static readonly id = 'characters';
  readonly name = 'Characters';
  override readonly dependsOn = [AccountsModule];
  #settings: Settings = CharactersConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(CharactersConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Characters, createCharacters(resolver, this.#settings));
    registry.addSingleton(Presence, createPresence(resolver));
    registry.addSingleton(Health, createHealth(resolver, this.#settings));
    registry.addSingleton(Conditions, createConditions(resolver));
    registry.addSingleton(SpeakingRate, createSpeakingRate(resolver, this.#settings));
  }

  override initialize(services: ServiceResolver): void {
    locateCharacters(services);
    gateByCondition(services);
    gateSpeech(services);
    serveCharacters(services);
    showCharacters(services, this.#settings);
  }

  override ready(services: ServiceResolver): void {
    takeEveryoneOut(services);
  }
}
