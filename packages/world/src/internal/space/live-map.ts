import { Refusal, type ContentSet, type EntryOf, type Registry } from '@applejack/core';
import { MapKind, PlaceKind, ZoneKind } from '../../content.ts';
import { Barriers, type Barrier, type World } from '../../services.ts';
import type { Deps } from '../deps.ts';
import type { Door } from './features.ts';
import { layOut, type Added, type Layout } from './layout.ts';
import { UnknownPlace } from '../messages.ts';
import { tileKey, type Point, type Terrain } from './terrain.ts';
import { MAP_ID, NO_ROOM, TownMap, checkMap, standingSpot } from './town-map.ts';

const FIELD_TILES = 256;
const OPEN_FIELD = TownMap.parse({
  walls: Array.from({ length: FIELD_TILES }, () => '.'.repeat(FIELD_TILES)),
  spawns: [{ x: FIELD_TILES / 2, y: FIELD_TILES / 2 }],
});

const namesOf = (features: readonly { readonly name: string }[]): string[] =>
  features.map(({ name }) => name);

/** Owns the kinds of content, and makes a new layout when they have changed. */
export class LiveMap {
  readonly #maps: ContentSet<EntryOf<typeof MapKind>>;
  readonly #places: ContentSet<EntryOf<typeof PlaceKind>>;
  readonly #zones: ContentSet<EntryOf<typeof ZoneKind>>;
  readonly #world: World;
  readonly #barriers: Registry<Barrier>;
  #last: { places: Added; zones: Added; layout: Layout } | undefined;

  constructor({ content, registries, world }: Deps) {
    this.#world = world;
    this.#barriers = registries.open(Barriers);
    this.#maps = content.provide(MapKind, { check: checkMap });
    this.#zones = content.provide(ZoneKind, { otherIds: () => namesOf(this.#map().zones) });
    this.#places = content.provide(PlaceKind, {
      otherIds: () => namesOf(this.#map().places),
      check: (place, report) => {
        if (!standingSpot(this.#map(), place)) report.problem([], NO_ROOM);
      },
    });
  }

  current(): Layout {
    const map = this.#map();
    const places = this.#places.all();
    const zones = this.#zones.all();
    const last = this.#last;
    if (last?.layout.map === map && last.places === places && last.zones === zones) {
      return last.layout;
    }
    const layout = layOut(map, places, zones, last?.layout);
    this.#last = { places, zones, layout };
    return layout;
  }

  isClosed(door: Door): boolean {
    let isClosed = false;
    this.#barriers.forEachIsolated((closes) => {
      isClosed ||= closes(door);
    });
    return isClosed;
  }

  /** The terrain with its doors. Each is asked about once, when it is met, so do not keep the result. */
  withDoors(): Terrain {
    const { terrain, doorsByTile } = this.current();
    const known = new Map<Door, boolean>();
    const isClosed = (column: number, row: number): boolean => {
      const door = doorsByTile.get(tileKey(column, row));
      if (door && !known.has(door)) known.set(door, this.#world.isClosed(door.id));
      return door !== undefined && known.get(door) === true;
    };
    return doorsByTile.size ? { ...terrain, isClosed } : terrain;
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
