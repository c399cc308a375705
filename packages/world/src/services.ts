import { defineRegistry, defineService } from '@applejack/core';
import type { Place, Point } from './contract.ts';

/** Where everyone and everything is, in metres. `x` grows to the right, and `y` downwards. */
export interface World {
  /** An offline character is where it left the world. */
  positionOf(characterId: string): Point;
  /** Stops the character too. Throws the `Refusal` `world.blocked` in a wall or off the map. */
  teleport(characterId: string, point: Point): void;
  place(name: string): Place | undefined;
  /** Whether the character is inside the place, or within reach of it. */
  isAt(characterId: string, placeName: string): boolean;
  /** Throws the `Refusal` `world.not-there` unless `isAt` holds. */
  requireAt(characterId: string, placeName: string): void;
  /** Throws the `Refusal` `world.out-of-reach`, also if the other is offline or does not exist. */
  requireReach(characterId: string, otherCharacterId: string): void;
}
export const World = defineService<World>('World');

/** Where a character in sight is now. */
export interface Movement extends Point {
  /** Fits in 16 bits, and is unique among online characters. */
  readonly handle: number;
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
}
export const Sight = defineService<Sight>('Sight');

/** Called after each tick's movement. There are ticks only while something is changing. */
export const TickListeners = defineRegistry<() => void>('world.tick-listeners');

/**
 * Gives a character's top speed in metres a second, or `undefined` for no limit. The lowest counts,
 * and 0 stops it. It runs each tick for each who moves, so it must be quick, and may only read.
 */
export type SpeedLimit = (characterId: string) => number | undefined;
export const SpeedLimits = defineRegistry<SpeedLimit>('world.speed-limits');
