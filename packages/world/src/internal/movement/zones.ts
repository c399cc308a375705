import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { ZoneEntered, ZoneLeft } from '../../contract.ts';
import type { LiveMap } from '../space/live-map.ts';
import type { Body, BodyIndex } from './body-index.ts';
import type { Deps } from '../deps.ts';
import type { Atlas } from '../space/atlas.ts';
import { zonesAround } from '../space/layout.ts';

/** Stored, so that each entry is followed by one leaving, even after a crash. */
const Visits = defineTable({
  name: 'world.zone-visits',
  row: z.object({ id: z.string(), zones: z.array(z.string()), instance: z.string().optional() }),
});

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
  let followed: Atlas | undefined;

  function settle(characterId: string, zones: readonly string[], instance?: string): void {
    const before = visits.get(characterId);
    if (!before && !zones.length) return;
    // Zones of one name in two instances are two zones.
    const isSameInstance = before?.instance === instance;
    const left = before?.zones.filter((zone) => !isSameInstance || !zones.includes(zone)) ?? [];
    const entered = zones.filter((zone) => !isSameInstance || !before?.zones.includes(zone));
    if (!left.length && !entered.length) return;
    store.transact('world.zones', () => {
      if (zones.length) visits.put({ id: characterId, zones, instance });
      else visits.delete(characterId);
      for (const zone of left)
        events.publish(ZoneLeft, { characterId, zone, instance: before?.instance });
      for (const zone of entered) events.publish(ZoneEntered, { characterId, zone, instance });
    });
  }

  return {
    isBehind: () => bodyIndex.size > 0 && liveMap.current() !== followed,
    leaveAll(characterId): void {
      settle(characterId, []);
    },
    follow(moved): void {
      const atlas = liveMap.current();
      const bodies = atlas === followed ? moved : bodyIndex.all();
      followed = atlas;
      for (const { characterId, at, isHidden } of bodies) {
        const layout = at.instance === undefined ? atlas.town : liveMap.layoutOf(at.instance);
        const isOutside = !layout?.zoneGrid.hasNear(at, 0) && !visits.get(characterId);
        if (isOutside || isHidden || !presence.isOnline(characterId)) continue;
        const zones = layout ? zonesAround(layout, at).map(({ name }) => name) : [];
        try {
          settle(characterId, zones, at.instance);
        } catch (error) {
          // One subscriber's refusal must not undo the tick for everyone.
          log.warn('An atomic subscriber kept a zone crossing from being recorded', { error });
        }
      }
    },
  };
}
