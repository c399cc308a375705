import type { Passengers } from '../services.ts';
import { createActionRunner, type ActionRunner } from './actions/actions.ts';
import type { MovementParts } from './movement/parts.ts';
import { createPassengers } from './movement/passengers.ts';
import { LiveMap } from './space/live-map.ts';
import { BodyIndex } from './movement/body-index.ts';
import type { Deps } from './deps.ts';
import { createEmotePlayer, type EmotePlayer } from './emotes.ts';
import { Motion } from './movement/motion.ts';
import { Neighbours } from './movement/neighbours.ts';
import { createSpectators, type SpectatorStore } from './movement/spectators.ts';
import { Speeds } from './movement/speeds.ts';
import { Positions } from './movement/positions.ts';
import type { Point } from './space/points.ts';
import { createThingStore, type ThingStore } from './things/things.ts';
import { Ticker } from './movement/ticker.ts';
import { Wakeups } from './movement/wakeups.ts';
import { createWaypoints, type Waypoints } from './markers/waypoints.ts';
import { createNpcStore, type NpcStore } from './npcs/npcs.ts';
import { createZoneTracker, type ZoneTracker } from './movement/zones.ts';

/** All the parts together. Only the wiring, which is the files beside this one, may see it. */
export interface Simulation extends MovementParts {
  /** The `Passengers` service before any decorator. The tick reads it for everyone who moves. */
  readonly rides: Passengers;
  readonly spectating: SpectatorStore;
  readonly things: ThingStore;
  readonly npcs: NpcStore;
  readonly waypoints: Waypoints;
  readonly zones: ZoneTracker;
  readonly actions: ActionRunner;
  readonly emotes: EmotePlayer;
  readonly ticker: Ticker;
  /** Stores a new position. The body stops, and goes there, after the commit. */
  readonly jump: (characterId: string, point: Point, heading?: number) => void;
}

export function createSimulation(deps: Deps): Simulation {
  const { settings, store, views } = deps;
  const liveMap = new LiveMap(deps);

  const bodyIndex = new BodyIndex(settings.sightMetres);
  const positions = new Positions(deps, liveMap, bodyIndex);
  const speeds = new Speeds(deps);
  const rides = createPassengers(deps, jump);
  const motion = new Motion(deps, {
    liveMap,
    bodyIndex,
    speeds,
    passengers: rides,
    positions,
    settings,
  });
  const inSight = new Neighbours(bodyIndex, views.signal());
  const inReach = new Neighbours(bodyIndex, views.signal());
  const wakeups = new Wakeups(deps);
  const movement = { liveMap, bodyIndex, positions, speeds, motion, inSight, inReach, wakeups };
  const npcs = createNpcStore(deps, movement);
  const waypoints = createWaypoints(deps, movement);
  const spectating = createSpectators(deps, movement, jump);
  const things = createThingStore(deps, movement);
  const zones = createZoneTracker(deps, liveMap, bodyIndex);

  const actions = createActionRunner(deps, movement);
  const emotes = createEmotePlayer(deps, movement);

  const ticker = new Ticker(deps, motion, (tickCount) => {
    spectating.follow();
    const moved = bodyIndex.takeMoved();
    for (const follower of [things, zones, actions, waypoints, emotes]) follower.follow(moved);
    for (const neighbours of [inSight, inReach]) neighbours.announce(tickCount);
  });

  function jump(characterId: string, point: Point, heading?: number): void {
    positions.jump(characterId, point, heading);
    store.afterCommit(() => {
      const body = bodyIndex.get(characterId);
      if (!body) return;
      motion.stop(body);
      positions.move(body, positions.of(characterId), positions.headingOf(characterId), false);
      body.jumps = positions.jumpsOf(characterId);
      things.refresh(characterId);
      ticker.wake();
    });
  }

  return {
    ...movement,
    rides,
    spectating,
    things,
    npcs,
    waypoints,
    zones,
    actions,
    emotes,
    ticker,
    jump,
  };
}
