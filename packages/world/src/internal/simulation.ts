import type { Passengers } from '../services.ts';
import { keepActions, type ActionKeeper } from './actions/actions.ts';
import { Atlas } from './space/live-map.ts';
import { Crowd } from './movement/bodies.ts';
import type { Deps } from './deps.ts';
import { Motion } from './movement/motion.ts';
import { Neighbours } from './movement/neighbours.ts';
import { Paces } from './movement/speeds.ts';
import { createPassengers } from './movement/passengers.ts';
import { Positions } from './movement/positions.ts';
import { Reach } from './space/reach.ts';
import type { Settings } from './settings.ts';
import type { Point } from './space/terrain.ts';
import { keepThings, type ThingKeeper } from './things/things.ts';
import { Ticker } from './movement/ticker.ts';
import { keepZones, type ZoneKeeper } from './movement/zones.ts';

/** The parts that the module's services, commands and views share. */
export interface Simulation {
  readonly settings: Settings;
  readonly atlas: Atlas;
  readonly reach: Reach;
  readonly crowd: Crowd;
  readonly positions: Positions;
  readonly paces: Paces;
  readonly passengers: Passengers;
  readonly motion: Motion;
  readonly inSight: Neighbours;
  readonly inReach: Neighbours;
  readonly things: ThingKeeper;
  readonly zones: ZoneKeeper;
  readonly actions: ActionKeeper;
  readonly ticker: Ticker;
  /** Stores a new position. The body stops, and goes there, after the commit. */
  readonly jump: (characterId: string, point: Point) => void;
}

export function createSimulation(deps: Deps): Simulation {
  const { settings, store, views } = deps;
  const atlas = new Atlas(deps);
  const reach = new Reach(atlas, settings.reachMetres);
  const crowd = new Crowd(settings.sightMetres);
  const positions = new Positions(deps, atlas, crowd);
  const paces = new Paces(deps);
  const passengers = createPassengers(deps, (carrierId, passengerId) => {
    jump(passengerId, positions.of(carrierId));
  });
  const motion = new Motion(deps, { atlas, crowd, paces, passengers, positions, settings });
  const inSight = new Neighbours(crowd, views.signal(), settings.sightMetres);
  const inReach = new Neighbours(crowd, views.signal(), settings.reachMetres);
  const things = keepThings(deps, { atlas, crowd, positions, reach });
  const zones = keepZones(deps, atlas, crowd);
  const leewayMetres = settings.actionLeewayMetres;
  const actions = keepActions(deps, { crowd, motion, positions, leewayMetres });

  const ticker = new Ticker(deps, motion, (tickCount) => {
    const moved = crowd.takeMoved();
    for (const follower of [things, zones, actions]) follower.follow(moved);
    for (const neighbours of [inSight, inReach]) neighbours.announce(tickCount);
  });

  function jump(characterId: string, point: Point): void {
    positions.jump(characterId, point);
    store.afterCommit(() => {
      const body = crowd.get(characterId);
      if (!body) return;
      motion.stop(body);
      crowd.move(body, positions.of(characterId));
      body.jumps = positions.jumpsOf(characterId);
      things.refresh(characterId);
      ticker.wake();
    });
  }

  return {
    ...{ settings, atlas, reach, crowd, positions, paces, passengers, motion },
    ...{ inSight, inReach, things, zones, actions, ticker, jump },
  };
}
