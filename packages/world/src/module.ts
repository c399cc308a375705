import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { serveWorld } from './internal/commands.ts';
import { showInteractions } from './internal/interactions.ts';
import { followCharacters } from './internal/reactions.ts';
import { WorldConfig, type Settings } from './internal/settings.ts';
import { createSight } from './internal/sight.ts';
import { createSimulation, type Simulation } from './internal/simulation.ts';
import { showThings } from './internal/things-view.ts';
import { showWorld } from './internal/views.ts';
import { createWorld } from './internal/world.ts';
import { Passengers, Sight, World } from './services.ts';
import { Things } from './things.ts';
import { TimedActions } from './timed-actions.ts';

/** The map, movement, reach and sight, things, interactions and timed actions. */
export class WorldModule extends GameModule {
  static readonly id = 'world';
  readonly name = 'World';
  override readonly dependsOn = [CharactersModule];
  #settings: Settings = WorldConfig.schema.parse({});
  #simulation: Simulation | undefined;

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(WorldConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    this.#simulation = createSimulation(resolver, this.#settings);
    registry.addSingleton(World, createWorld(resolver, this.#simulation));
    registry.addSingleton(Sight, createSight(resolver, this.#simulation));
    registry.addSingleton(Passengers, this.#simulation.passengers);
    registry.addSingleton(Things, this.#simulation.things.service);
    registry.addSingleton(TimedActions, this.#simulation.actions.service);
  }

  override initialize(services: ServiceResolver): void {
    if (!this.#simulation) return;
    followCharacters(services, this.#simulation);
    serveWorld(services, this.#simulation);
    showWorld(services, this.#simulation);
    showThings(services, this.#simulation);
    showInteractions(services, this.#simulation);
    this.#simulation.actions.serve();
  }

  override ready(): void {
    this.#simulation?.actions.resume();
  }

  override shutdown(): void {
    this.#simulation?.positions.saveAll(this.#simulation.crowd.all());
  }
}
