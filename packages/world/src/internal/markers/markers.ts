import { z } from 'zod';
import { ClearWaypoint, MarkersView, SetWaypoint, ShownMarker } from '../../contract.ts';
import { MarkerSources, type Marker, type Markers, type PlacedMarker } from '../../markers.ts';
import type { Deps } from '../deps.ts';
import { Waypoint, placeLabel } from '../messages.ts';
import type { MovementParts } from '../movement/parts.ts';
import type { Point } from '../space/points.ts';
import { pointAt } from '../space/spots.ts';
import type { Waypoints } from './waypoints.ts';

const MAX_MARKERS = 32;
const DEFAULT_COLOUR = '#f2c14e';
const WAYPOINT_COLOUR = '#c58cff';
const CheckedMarker = z.compile(ShownMarker);

function show({ messages }: Deps, marker: PlacedMarker, locale?: string): ShownMarker {
  const { source, id, label, colour = DEFAULT_COLOUR, at, point, untilMs } = marker;
  return {
    id: `${source} ${id}`,
    label: messages.format(label, locale),
    colour,
    x: point.x,
    y: point.y,
    z: point.z,
    characterId: 'characterId' in at ? at.characterId : undefined,
    untilMs,
  };
}

export function createMarkers(deps: Deps, movement: MovementParts, waypoints: Waypoints): Markers {
  const { clock, markers, presence, registries } = deps;
  const { liveMap, positions, wakeups } = movement;
  const sources = registries.open(MarkerSources);

  function pointFor({ at }: Marker, instance: string | undefined): Point | undefined {
    const followed = (id: string): Point | undefined =>
      presence.isOnline(id) ? positions.of(id) : undefined;
    const point = 'characterId' in at ? followed(at.characterId) : pointAt(liveMap, at, instance);
    if (!point || point.instance === instance) return point;
    if (point.instance === undefined || !liveMap.instances.get(point.instance)?.exit)
      return undefined;
    const exit = liveMap.exitOf(point.instance);
    return exit.instance === instance ? exit : undefined;
  }

  function ownOf(characterId: string, instance: string | undefined): Marker[] {
    const at = markers.waypointOf(characterId);
    if (!at) return [];
    const place = 'place' in at ? liveMap.place(at.place, instance) : undefined;
    const label = place ? placeLabel(place) : Waypoint();
    return [{ id: 'own', at, label, colour: WAYPOINT_COLOUR }];
  }

  return {
    waypointOf: (characterId) => waypoints.waypointOf(characterId),
    setWaypoint(characterId, spot): void {
      waypoints.setWaypoint(characterId, spot);
    },
    clearWaypoint(characterId): void {
      waypoints.clearWaypoint(characterId);
    },
    shownTo(characterId): PlacedMarker[] {
      const instance = positions.instanceOf(characterId);
      const shown: PlacedMarker[] = [];
      function add(source: string, given: readonly Marker[]): void {
        for (const marker of given) {
          const { untilMs = Infinity } = marker;
          if (shown.length === MAX_MARKERS || untilMs <= clock.now()) continue;
          const point = pointFor(marker, instance);
          if (!point) continue;
          const placed = { ...marker, source, point };
          // Validate here, so that a mistake is blamed on the source's owner and affects no other.
          CheckedMarker.parse(show(deps, placed));
          wakeups.at(untilMs);
          shown.push(placed);
        }
      }
      add('world.waypoint', ownOf(characterId, instance));
      sources.forEachIsolated((source) => {
        add(source.name, source.of(characterId));
      });
      return shown;
    },
  };
}

export function serveMarkers(deps: Deps): void {
  const { commands, markers, views, world } = deps;

  views.provide(MarkersView, ({ actor: { characterId, locale } }) => ({
    markers: markers.shownTo(characterId).map((marker) => show(deps, marker, locale)),
  }));

  commands.handle(SetWaypoint, ({ actor: { characterId }, input }) => {
    const { place, x = NaN, y = NaN, z, isInTown } = input;
    const instance = isInTown ? undefined : world.positionOf(characterId).instance;
    markers.setWaypoint(characterId, place === undefined ? { x, y, z, instance } : { place });
  });

  commands.handle(ClearWaypoint, ({ actor }) => {
    markers.clearWaypoint(actor.characterId);
  });
}
