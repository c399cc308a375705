import { catalogue, layOut, type Catalogue, type Features, type Layout } from './layout.ts';
import type { Point } from './points.ts';
import type { Terrain } from './terrain.ts';
import type { TownMap } from './town-map.ts';

const NO_FEATURES: Features = { places: [], zones: [], doors: [], spawns: [], prisonPoints: [] };

function join(a: Features, b: Features): Features {
  return {
    places: [...a.places, ...b.places],
    zones: [...a.zones, ...b.zones],
    doors: [...a.doors, ...b.doors],
    spawns: [...a.spawns, ...b.spawns],
    prisonPoints: [...a.prisonPoints, ...b.prisonPoints],
  };
}

function within(features: Features, instance: string | undefined): Features {
  const keep = <T extends Point>(all: readonly T[]): T[] =>
    all.filter((each) => each.instance === instance);
  return {
    places: keep(features.places),
    zones: keep(features.zones),
    doors: keep(features.doors),
    spawns: keep(features.spawns),
    prisonPoints: keep(features.prisonPoints),
  };
}

/** Each copy of a door has an id of its own, so that closing one closes no other. */
function copyInto(features: Features, instance: string): Features {
  const copy = <T extends Point>(each: T): T => Object.freeze({ ...each, instance });
  return {
    places: features.places.map(copy),
    zones: features.zones.map(copy),
    doors: features.doors.map((door) => copy({ ...door, id: `${door.id}@${instance}` })),
    spawns: features.spawns.map(copy),
    prisonPoints: features.prisonPoints.map(copy),
  };
}

/** The instance that a copy of a door is in. No other door has an `@` in its id. */
export function instanceOfDoor(doorId: string): string | undefined {
  const at = doorId.indexOf('@');
  return at < 0 ? undefined : doorId.slice(at + 1);
}

/** Every layout, for one state of the content. */
export class Atlas {
  /** All that the town's map and content name, whichever instance each is in. */
  readonly named: Catalogue;
  readonly town: Layout;
  readonly #terrainOf: (map: TownMap) => Terrain | undefined;
  /** The instances in which content puts something. */
  readonly #furnished: ReadonlySet<string | undefined>;
  readonly #bare = layOut(NO_FEATURES, { map: undefined, terrain: undefined });
  readonly #originals = new Map<TownMap, Layout>();
  readonly #instances = new Map<string, { original: Layout; layout: Layout }>();

  constructor(
    map: TownMap | undefined,
    added: Features,
    terrainOf: (map: TownMap) => Terrain | undefined,
  ) {
    this.#terrainOf = terrainOf;
    this.named = catalogue(join(map ?? NO_FEATURES, added));
    const { features } = this.named;
    const { places, zones, doors, spawns, prisonPoints } = features;
    this.#furnished = new Set(
      [...places, ...zones, ...doors, ...spawns, ...prisonPoints].map(({ instance }) => instance),
    );
    this.town = layOut(within(features, undefined), { map, terrain: map && terrainOf(map) });
  }

  /** The layout of which each instance of a map is a copy. */
  originalOf(map: TownMap): Layout {
    let layout = this.#originals.get(map);
    if (!layout)
      this.#originals.set(map, (layout = layOut(map, { map, terrain: this.#terrainOf(map) })));
    return layout;
  }

  /** A copy of `original`, or with none an empty space, with whatever content puts in this instance. */
  layoutOf(instance: string, original = this.#bare): Layout {
    if (original === this.#bare && !this.#furnished.has(instance)) return original;
    const known = this.#instances.get(instance);
    if (known?.original === original) return known.layout;
    const own = within(this.named.features, instance);
    const { map, terrain, pathfinder } = original;
    const layout = layOut(join(copyInto(original.features, instance), own), {
      map,
      terrain,
      pathfinder: own.doors.length ? undefined : pathfinder,
    });
    this.#instances.set(instance, { original, layout });
    return layout;
  }

  forget(instance: string): void {
    this.#instances.delete(instance);
  }
}
