import {
  defineRegistry,
  defineService,
  type Block,
  type PanelAction,
  type PayloadOf,
  type Text,
} from '@applejack/core';
import type { Area, Door, Place, Point, Pose, Spawn, Streak, Zone } from './contract.ts';
import type { Thing } from './things.ts';

/** How a character is moving. One that has a speed boost, or is a passenger, is `'riding'`. */
export type Gait = 'still' | 'walking' | 'running' | 'riding';

/**
 * Where everyone and everything is, in metres. `x` grows to the right, `y` down the map, and `z` up
 * from the ground. A method that takes an `instance` reads `''` as the town itself.
 */
export interface World {
  /** An offline character is where it left the world. */
  positionOf(characterId: string): Point;
  /** In degrees clockwise from the top of the map, from 0 to under 360. */
  headingOf(characterId: string): number;
  /** Turns an online character where it stands, at the commit. Its next step turns it again. */
  turn(characterId: string, heading: number): void;
  /**
   * Stops the character too. A point with no `instance` is in the town. Throws the `Refusal`
   * `world.blocked` in a wall or off the map, and `world.unknown-instance`.
   */
  teleport(characterId: string, point: Pose): void;
  /** If `instance` has a place of that name, it is that one. */
  place(name: string, instance?: string): Place | undefined;
  /** Whether the character is inside the place of that name in its own instance, or within reach of it. */
  isAt(characterId: string, placeName: string): boolean;
  /** Throws the `Refusal` `world.not-there` unless `isAt` holds. */
  requireAt(characterId: string, placeName: string): void;
  /** Throws the `Refusal` `world.out-of-reach`, also if the other is offline or does not exist. */
  requireReach(characterId: string, otherCharacterId: string): void;
  /** Whether the other is online, near enough, and behind no wall or closed door. */
  isInReach(characterId: string, otherCharacterId: string): boolean;
  /** The ids of the others for whom `isInReach` holds, nearest first. */
  charactersInReach(characterId: string): readonly string[];
  /** In a straight line, to a point or to the nearest part of a place, door or other area. Infinite between instances. */
  distanceTo(characterId: string, target: Point | Area): number;
  /** Whether `ReachPolicy` allows it. Every other check of reach or place, in any service, calls this. */
  canReach(characterId: string, target: Point | Area): boolean;
  /** Throws the `Refusal` `world.out-of-reach` unless `canReach` holds. */
  requireReachOf(characterId: string, target: Point | Area): void;
  /**
   * The ids of those online within `metres` of a character (itself too) or a point, through walls.
   * Unlike `charactersInReach`, it does not make a view run again when others come or go.
   */
  charactersNear(
    centre: string | Point,
    metres: number,
    options?: { readonly includesSpectators?: boolean },
  ): readonly string[];

  /** All places, or those of one kind. Without `instance`, it leaves out the copies in opened instances. */
  places(kind?: string, instance?: string): readonly Place[];
  /** The places for which `isAt` holds, nearest first: all, or those of one kind. */
  placesAt(characterId: string, kind?: string): readonly Place[];
  /** The open ground nearest to a place's centre. Throws the `Refusal` `world.unknown-place`. */
  spotAt(placeName: string, instance?: string): Point;

  /** The copy of a door in an opened instance has the id `<door>@<instance>`. */
  door(doorId: string): Door | undefined;
  doors(instance?: string): readonly Door[];
  /** Nearest first. */
  doorsInReach(characterId: string): readonly Door[];
  /** A door and all others of its group, in order of id. There are none for an unknown id. */
  linkedDoors(doorId: string): readonly Door[];
  /** Whether any of `Barriers` says so. */
  isClosed(doorId: string): boolean;
  /** Whether a character who is by a door is on its indoor side, as the map's walls show. */
  isBehind(characterId: string, doorId: string): boolean;

  zone(name: string, instance?: string): Zone | undefined;
  /** All zones, or those of one kind. */
  zones(kind?: string, instance?: string): readonly Zone[];
  /** The zones that the character is inside: all, or those of one kind. */
  zonesAt(characterId: string, kind?: string): readonly Zone[];

  spawns(instance?: string): readonly Spawn[];
  /** Picks a spawn point for the character, by `SpawnRules`. */
  spawnFor(characterId: string): Point;
  /** It is empty if the map has none. */
  prisonPoints(): readonly Point[];

  gaitOf(characterId: string): Gait;
}
export const World = defineService<World>('World');

/** The geometry that reach, teleports, reports and things go by. The setting `world.space` picks it. */
export interface Space {
  /** `map` has the map's walls. `engine` has none, and leaves all movement to a game engine. */
  kind(): 'map' | 'engine';
  /** In three dimensions, to a point or to the nearest part of an area. Infinite between instances. */
  distance(from: Point, to: Point | Area): number;
  /** Whether someone can be there: in range, in no wall, and in an instance that exists. */
  isOpen(point: Point): boolean;
  /** Whether both are in one instance, with no wall or closed door between. A door does not hide itself. */
  isClear(from: Point, to: Point | Area): boolean;
}
export const Space = defineService<Space>('Space');

/**
 * Where an engine says that a character is. Without an `instance` it stays in its own, and `''` is the
 * town. Without a `heading` it faces the way that it went.
 */
export interface ReportedPosition extends Pose {
  readonly characterId: string;
}

/** A position that was not applied. */
export interface RefusedReport {
  readonly characterId: string;
  /** `world.not-in-world`, `world.carried`, `world.blocked` or `world.unknown-instance`. */
  readonly code: string;
}

/** Takes positions from a game engine. It is trusted about speed and doors. */
export interface Reports {
  /** Gives those that it refuses. The rest take effect at the commit, or at once outside a transaction. */
  apply(positions: readonly ReportedPosition[]): RefusedReport[];
  /** The world time of the last report that was accepted since the character came online. */
  lastAtMs(characterId: string): number | undefined;
}
export const Reports = defineService<Reports>('Reports');

/** Tells a player where something is done. Each method takes a place's name, or a kind for its nearest. */
export interface Directions {
  /** Why the character cannot act there now. Nothing if it is there, or the map has no such place. */
  whyNot(characterId: string, place: string | null | undefined): Text | undefined;
  /** A panel's note that says where, with a button that walks there. Empty when `whyNot` is. */
  note(characterId: string, place: string | null | undefined): readonly Block[];
  /** A panel's button that closes the panel and runs to a place, by its name, or to a point. */
  goTo(target: string | Point): PanelAction;
  /**
   * That button. In an engine's space, or from an instance to the town, it is one that sets a waypoint.
   * There is none for what is inside another instance.
   */
  offer(characterId: string, target: string | Point): readonly PanelAction[];
}
export const Directions = defineService<Directions>('Directions');

/** A character's attempt to touch something. */
export interface ReachRequest {
  readonly characterId: string;
  readonly from: Point;
  /** A thing, a door, a place, another character's position, or any other point or area. */
  readonly target: Thing | Door | Place | (Point & { readonly characterId: string }) | Point | Area;
}

/** Decides what is in reach, for commands and views alike. It must be quick, and may only read. */
export interface ReachPolicy {
  /** How far the character reaches, from 0 to 100. The default is the setting `reachMetres`. */
  metresOf(request: { readonly characterId: string }): number;
  /** Asked about targets within that distance. By default, walls and closed doors are in the way. */
  allows(request: ReachRequest): boolean;
}
export const ReachPolicy = defineService<ReachPolicy>('ReachPolicy');

/** Where a character in sight is now. */
export interface Movement extends Point {
  /** Fits in 16 bits, and is unique among online characters. */
  readonly handle: number;
  readonly heading: number;
}

/** A character that has come into sight. */
export interface Sighting extends Movement {
  readonly characterId: string;
  readonly name: string;
}

/** Apply `left` before `entered`, because a handle may have changed hands. */
export interface SightChanges {
  readonly entered: readonly Sighting[];
  readonly moved: readonly Movement[];
  readonly left: readonly number[];
  /** Those who were in sight already, and were given to `Sight.refresh`. */
  readonly refreshed?: readonly Pick<Sighting, 'handle' | 'characterId'>[];
}

/** Follows what one character sees, itself included. It needs no clean-up. */
export interface Watcher {
  /** What has changed since the last call, if anything has. An offline character sees nothing. */
  changes(): SightChanges | undefined;
}

/** Who sees whom. Walls do not block sight. */
export interface Sight {
  /** A tick follows, so a tick listener gets the first changes even if nobody moves. */
  watch(characterId: string): Watcher;
  /** Has the next tick name a character to all who see it, as when its look has changed. */
  refresh(characterId: string): void;
  /** Draws a line for a moment, for all who have either end of it in sight. */
  showStreak(streak: PayloadOf<typeof Streak>): void;
}
export const Sight = defineService<Sight>('Sight');

/** Called after each tick's movement, with the world time at which it was due. There are ticks only while something is changing. */
export const TickListeners = defineRegistry<(dueAtMs: number) => void>('world.tick-listeners');

/**
 * Gives a character's top speed in metres a second, or `undefined` for no limit. The lowest counts,
 * and 0 stops it. It runs each tick for each who moves, so it must be quick, and may only read.
 */
export type SpeedLimit = (characterId: string) => number | undefined;
/** Where modules and plugins slow or stop a character. */
export const SpeedLimits = defineRegistry<SpeedLimit>('world.speed-limits');

/**
 * Gives a speed in metres a second that stands in for walking and running, or `undefined`. The
 * highest counts, and limits still apply. It runs as often as a `SpeedLimit`, and may only read.
 */
export type SpeedBoost = (characterId: string) => number | undefined;

/** Where modules and plugins make a character faster, as a vehicle does. */
export const SpeedBoosts = defineRegistry<SpeedBoost>('world.speed-boosts');

/** A character for whom any entry is true walks when it asks to run. It may only read. */
export const RunBans = defineRegistry<(characterId: string) => boolean>('world.run-bans');

/** Called, in a transaction, in the tick in which an online character's gait changes. */
export const GaitListeners =
  defineRegistry<(characterId: string, gait: Gait) => void>('world.gait-listeners');

/** Says whether a door is closed to everyone's movement and reach. It must be quick, and may only read. */
export type Barrier = (door: Door) => boolean;

/** Where modules and plugins close doors. */
export const Barriers = defineRegistry<Barrier>('world.barriers');

/**
 * Says where a character respawns: at a point, or at one of the map's spawns for a job. A point
 * beats a job, and otherwise the first answer counts. A job that has no spawn is passed over.
 */
export type SpawnRule = (characterId: string) => Point | { readonly job: string } | undefined;

/** Where modules and plugins say where a character appears. */
export const SpawnRules = defineRegistry<SpawnRule>('world.spawn-rules');

/** A passenger moves with its carrier until either of them leaves or is teleported. */
export interface Passengers {
  /** Both must be online, and no carrier can be a passenger: else the `Refusal` `world.cannot-carry`. */
  carry(carrierId: string, passengerId: string): void;
  /** Does nothing for one who is no passenger. */
  setDown(passengerId: string): void;
  carrierOf(passengerId: string): string | undefined;
  of(carrierId: string): readonly string[];
}

export const Passengers = defineService<Passengers>('Passengers');

/**
 * A spectator goes wherever the character that it watches does. It is out of others' sight, reach and
 * `charactersNear`, reaches nothing, takes no damage, and has the condition `spectating`.
 */
export interface Spectators {
  /** Both must be online, and the other no spectator: else the `Refusal` `world.cannot-spectate`. */
  start(characterId: string, watchedId: string): void;
  /** Puts it back where it was. So does the leaving of either, or a crash. A teleport ends it too. */
  stop(characterId: string): void;
  /** Whom the character is watching, if it is a spectator. */
  watchedBy(characterId: string): string | undefined;
}
export const Spectators = defineService<Spectators>('Spectators');
