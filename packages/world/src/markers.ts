import { defineRegistry, defineService, type Text } from '@applejack/core';
import type { Point } from './contract.ts';

/** A place, by its name: where a walk to it ends, or so many metres from there if that is open ground. */
export interface PlaceSpot {
  readonly place: string;
  readonly offset?: { readonly x: number; readonly y: number };
}

/** Somewhere on the map. */
export type Spot = Point | PlaceSpot;

/** Points a player to somewhere, on the map and in the world. */
export interface Marker {
  /** Unique among those that its source gives one viewer. */
  readonly id: string;
  readonly label: Text;
  /** As `#rrggbb`. */
  readonly colour?: string;
  /** A character is followed for as long as it is in the world. */
  readonly at: Spot | { readonly characterId: string };
  /** The world time at which it goes. */
  readonly untilMs?: number;
}

/** Says which markers a player has. They are worked out from its owner's own tables, and never stored. */
export interface MarkerSource {
  /** In its owner's namespace, such as `robbery.dispatch`. */
  readonly name: string;
  /** It works as a view does, and may only read. For a group, first ask whether the viewer is in it. */
  of(viewerId: string): readonly Marker[];
}

/** Where modules and plugins add markers. */
export const MarkerSources = defineRegistry<MarkerSource>('world.marker-sources', {
  keyOf: ({ name }) => name,
});

/** A marker, and where its viewer sees it. */
export interface PlacedMarker extends Marker {
  readonly source: string;
  /** In the viewer's instance. What is inside another is marked at that one's exit. */
  readonly point: Point;
}

/** What each player is pointed to. */
export interface Markers {
  /** Its waypoint, then what `MarkerSources` give it. It leaves out what has ended, or has no point in its instance. */
  shownTo(characterId: string): readonly PlacedMarker[];
  waypointOf(characterId: string): Spot | undefined;
  /** A character has one, until it gets there. Throws the `Refusal` `world.unknown-place`. */
  setWaypoint(characterId: string, spot: Spot): void;
  clearWaypoint(characterId: string): void;
}
export const Markers = defineService<Markers>('Markers');
