import { CharactersModule } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { serveMovement } from './internal/movement/commands.ts';
import { Deps } from './internal/deps.ts';
import { createDirections } from './internal/movement/directions.ts';
import { REACH_ANSWERS, createReachPolicy } from './internal/space/reach.ts';
import { showMap } from './internal/space/view.ts';
import { showInteractions } from './internal/things/interactions.ts';
import { followCharacters } from './internal/reactions.ts';
import { WorldConfig } from './internal/settings.ts';
import { createSight } from './internal/movement/sight.ts';
import { createSimulation, type Simulation } from './internal/simulation.ts';
import { showThings } from './internal/things/view.ts';
import { showMovement } from './internal/movement/views.ts';
import { createWorld } from './internal/world.ts';
import { Directions, Passengers, ReachPolicy, Sight, World } from './services.ts';
import { Things } from './things.ts';
import { TimedActions } from './timed-actions.ts';

const simulationOf = (services: ServiceResolver): Simulation =>
  createSimulation(services.resolve(Deps));

/** The map, movement, reach and sight, things, interactions and timed actions. */
export class WorldModule extends GameModule {
  static readonly id = 'world';
  static readonly settings = WorldConfig;
  readonly name = 'World';
  override readonly dependsOn = [CharactersModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const simulation = services.once(simulationOf);
    const { actions, bodyIndex, liveMap, rides, things, ticker } = simulation;
    registry.addSingleton(ReachPolicy, createReachPolicy(deps, liveMap), {
      answers: REACH_ANSWERS,
    });
    registry.addSingleton(World, createWorld(deps, simulation));
    registry.addSingleton(Directions, createDirections(deps));
    registry.addSingleton(Sight, createSight(deps, bodyIndex, ticker));
    registry.addSingleton(Passengers, rides);
    registry.addSingleton(Things, things.service);
    registry.addSingleton(TimedActions, actions.service);
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const simulation = services.once(simulationOf);
    followCharacters(deps, simulation);
    serveMovement(deps, simulation, simulation.ticker);
    showMap(deps, simulation.liveMap);
    showMovement(deps, simulation);
    showThings(deps, simulation.liveMap, simulation.things);
    showInteractions(deps, simulation);
    simulation.actions.serve();
  }

  override ready(services: ServiceResolver): void {
    services.once(simulationOf).actions.resume();
  }

  override shutdown(services: ServiceResolver): void {
    // It also runs after a start that failed before this module had its services.
    if (!services.getService(World)) return;
    const { bodyIndex, positions } = services.once(simulationOf);
    positions.saveAll(bodyIndex.all());
  }
}
