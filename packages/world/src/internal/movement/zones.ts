import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { ZoneEntered, ZoneLeft } from '../../contract.ts';
import type { LiveMap } from '../space/live-map.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Zone } from '../space/features.ts';
import type { Layout } from '../space/layout.ts';
import type { Point } from '../space/terrain.ts';

/** Stored, so that each entry is followed by one leaving, even after a crash. */
const Visits = defineTable({
  name: 'world.zone-visits',
  row: z.object({ id: z.string(), zones: z.array(z.string()) }),
});

/** A zone has its top and left edges, but not the others, so neighbours do not overlap. */
export function zonesAround({ zoneGrid }: Layout, point: Point): Zone[] {
  return zoneGrid
    .around(point, 0)
    .filter(
      ({ x, y, width, height }) =>
        point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
}

export interface ZoneTracker {
  /** Publishes the crossings of those who have moved, or of everyone if the content has changed. */
  follow(moved: Iterable<Body>): void;
  /** Whether the content has changed since the last `follow`. */
  isBehind(): boolean;
  leaveAll(characterId: string): void;
}

export function createZoneTracker(deps: Deps, liveMap: LiveMap, bodyIndex: BodyIndex): ZoneTracker {
  const { events, log, presence, store } = deps;
  const visits = store.open(Visits);
  let followed: Layout | undefined;

  function settle(characterId: string, zones: readonly string[]): void {
    const before = visits.get(characterId)?.zones ?? [];
    if (zones.length === before.length && zones.every((zone) => before.includes(zone))) return;
    store.transact('world.zones', () => {
      if (zones.length) visits.put({ id: characterId, zones });
      else visits.delete(characterId);
      for (const zone of before) {
        if (!zones.includes(zone)) events.publish(ZoneLeft, { characterId, zone });
      }
      for (const zone of zones) {
        if (!before.includes(zone)) events.publish(ZoneEntered, { characterId, zone });
      }
    });
  }

  return {
    isBehind: () => bodyIndex.size > 0 && liveMap.current() !== followed,
    leaveAll(characterId): void {
      settle(characterId, []);
    },
    follow(moved): void {
      const layout = liveMap.current();
      const bodies = layout === followed ? moved : bodyIndex.all();
      followed = layout;
      for (const { characterId, at } of bodies) {
        if (!presence.isOnline(characterId)) continue;
        try {
          settle(
            characterId,
            zonesAround(layout, at).map(({ name }) => name),
          );
        } catch (error) {
          // One subscriber's refusal must not undo the tick for everyone.
          log.warn('An atomic subscriber kept a zone crossing from being recorded', { error });
        }
      }
    },
  };
}
