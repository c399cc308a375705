import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import type { Markers, Spot } from '../../markers.ts';
import type { Deps } from '../deps.ts';
import { Blocked, UnknownPlace } from '../messages.ts';
import type { Body } from '../movement/body-index.ts';
import type { MovementParts } from '../movement/parts.ts';
import { Coordinates } from '../space/features.ts';
import { distanceBetween, gapBetween, pointOf } from '../space/points.ts';
import { pointAt } from '../space/spots.ts';

const ARRIVAL_METRES = 2.5;

const WaypointRows = defineTable({
  name: 'world.waypoints',
  row: z.object({ id: z.string(), ...Coordinates, place: z.string().optional() }),
});

export interface Waypoints extends Omit<Markers, 'shownTo'> {
  /** Clears those that have been reached. */
  follow(moved: Iterable<Body>): void;
}

export function createWaypoints(deps: Deps, { liveMap, positions }: MovementParts): Waypoints {
  const { characters, store } = deps;
  const rows = store.open(WaypointRows);

  function clearWaypoint(characterId: string): void {
    if (rows.get(characterId)) store.transact('world.waypoint', () => rows.delete(characterId));
  }

  function isReached(row: RowOf<typeof WaypointRows>, { at }: Body): boolean {
    const place = row.place === undefined ? undefined : liveMap.place(row.place, at.instance);
    return place ? gapBetween(at, place) === 0 : distanceBetween(at, row) <= ARRIVAL_METRES;
  }

  return {
    clearWaypoint,
    waypointOf(characterId): Spot | undefined {
      const row = rows.get(characterId);
      return row?.place === undefined ? row && pointOf(row) : { place: row.place };
    },
    setWaypoint(id, spot): void {
      characters.require(id);
      const point = pointAt(liveMap, spot, positions.of(id).instance);
      if (!point)
        throw new Refusal('place' in spot ? UnknownPlace({ name: spot.place }) : Blocked());
      const place = 'place' in spot && !spot.offset ? spot.place : undefined;
      store.transact('world.waypoint', () => rows.put({ id, ...point, place }));
    },
    follow(moved): void {
      for (const body of moved) {
        const row = rows.get(body.characterId);
        if (row && isReached(row, body)) clearWaypoint(body.characterId);
      }
    },
  };
}
