import { Refusal, type Content, type ContentSet, type EntryOf } from '@applejack/core';
import { Maps, Places } from '../content.ts';
import type { Place } from '../contract.ts';
import { UnknownPlace } from './messages.ts';
import { Pathfinder } from './pathfinder.ts';
import type { Point, Terrain } from './terrain.ts';
import { MAP_ID, NO_ROOM, checkMap, standingSpot, type TownMap } from './town-map.ts';

const FIELD_TILES = 256;
const FIELD_CENTRE = { x: FIELD_TILES / 2, y: FIELD_TILES / 2 };
const OPEN_FIELD: TownMap = {
  tileSize: 1,
  walls: Array.from({ length: FIELD_TILES }, () => '.'.repeat(FIELD_TILES)),
  spawns: [FIELD_CENTRE],
  places: [],
};

/** The map and its places, as the content stands. */
export interface Layout {
  /** It stays the same object for as long as the walls stay the same. */
  readonly terrain: Terrain;
  readonly pathfinder: Pathfinder;
  readonly spawns: readonly Point[];
  /** Where those go who have no position that fits the map. */
  readonly firstSpawn: Point;
  readonly places: ReadonlyMap<string, Place>;
}

function isSameTerrain(a: Terrain, b: Terrain): boolean {
  return a.tileSize === b.tileSize && a.walls.join() === b.walls.join();
}

/** Owns the kinds of content, and makes a new layout when they have changed. */
export class Atlas {
  readonly #maps: ContentSet<EntryOf<typeof Maps>>;
  readonly #places: ContentSet<EntryOf<typeof Places>>;
  #last: { map: TownMap; added: readonly unknown[]; layout: Layout } | undefined;

  constructor(content: Content) {
    this.#maps = content.provide(Maps, { check: checkMap });
    this.#places = content.provide(Places, {
      check: (place, report) => {
        if (!standingSpot(this.#map(), place)) report.problem([], NO_ROOM);
      },
    });
  }

  current(): Layout {
    const map = this.#map();
    const added = this.#places.all();
    const last = this.#last;
    if (last?.map === map && last.added === added) return last.layout;

    const kept = last && isSameTerrain(last.map, map) ? last.layout : undefined;
    const terrain = kept?.terrain ?? { tileSize: map.tileSize, walls: map.walls };
    const places = [...map.places, ...added.map(({ id, ...place }) => ({ name: id, ...place }))];
    const layout = {
      terrain,
      pathfinder: kept?.pathfinder ?? new Pathfinder(terrain),
      spawns: map.spawns,
      firstSpawn: map.spawns[0] ?? FIELD_CENTRE,
      places: new Map(places.map((place) => [place.name, Object.freeze(place)])),
    };
    this.#last = { map, added, layout };
    return layout;
  }

  /** Where someone who goes to a place ends up. */
  spotAt(name: string): Point {
    const { terrain, places } = this.current();
    const place = places.get(name);
    const spot = place && standingSpot(terrain, place);
    if (!spot) throw new Refusal(UnknownPlace({ name }));
    return spot;
  }

  #map(): TownMap {
    return this.#maps.get(MAP_ID) ?? OPEN_FIELD;
  }
}
