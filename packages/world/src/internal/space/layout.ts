import type { Door, Place, Spawn, Zone } from './features.ts';
import { AreaGrid, groupBy } from './grid.ts';
import { Pathfinder } from './pathfinder.ts';
import { contains, pointOf, type Point } from './points.ts';
import { tileKey, tilesUnder, type Terrain } from './terrain.ts';
import type { TownMap } from './town-map.ts';

/** What stands on a map. */
export interface Features {
  readonly places: readonly Place[];
  readonly zones: readonly Zone[];
  readonly doors: readonly Door[];
  readonly spawns: readonly Spawn[];
  readonly prisonPoints: readonly Point[];
}

/** Features, by their names. */
export interface Catalogue {
  readonly features: Features;
  readonly places: ReadonlyMap<string, Place>;
  readonly placesByKind: ReadonlyMap<string, readonly Place[]>;
  readonly zones: ReadonlyMap<string, Zone>;
  readonly doors: ReadonlyMap<string, Door>;
  readonly doorsByGroup: ReadonlyMap<string | undefined, readonly Door[]>;
  /** Those for no job are under `undefined`. */
  readonly spawnsByJob: ReadonlyMap<string | undefined, readonly Spawn[]>;
}

/** The town or one instance, and all that is on it, indexed. */
export interface Layout extends Catalogue {
  /** What clients draw. An engine's space need have none. */
  readonly map: TownMap | undefined;
  /**
   * The walls, with every door open. It stays the same object for as long as they stay the same.
   * An engine's space has none.
   */
  readonly terrain: Terrain | undefined;
  /** It is made when it is first needed. */
  readonly pathfinder: () => Pathfinder | undefined;
  /** Where those go who have no position that fits. */
  readonly firstSpawn: Point;
  readonly placeGrid: AreaGrid<Place>;
  readonly zoneGrid: AreaGrid<Zone>;
  readonly doorGrid: AreaGrid<Door>;
  readonly doorsByTile: ReadonlyMap<number, Door>;
}

const byId = (doors: readonly Door[]): Door[] => doors.toSorted((a, b) => (a.id < b.id ? -1 : 1));

/** Of two features with one name, the later stands in for the earlier. */
export function catalogue(given: Features): Catalogue {
  const places = new Map(given.places.map((place) => [place.name, place]));
  const zones = new Map(given.zones.map((zone) => [zone.name, zone]));
  const doors = new Map(given.doors.map((door) => [door.id, door]));
  const features = {
    places: Object.freeze([...places.values()]),
    zones: Object.freeze([...zones.values()]),
    doors: Object.freeze([...doors.values()]),
    spawns: Object.freeze(given.spawns),
    prisonPoints: Object.freeze(given.prisonPoints),
  };
  return {
    features,
    places,
    zones,
    doors,
    placesByKind: groupBy(features.places, ({ kind }) => [kind]),
    doorsByGroup: groupBy(byId(features.doors), ({ group }) => [group]),
    spawnsByJob: groupBy(features.spawns, ({ job }) => [job]),
  };
}

export function layOut(
  given: Features,
  ground: Pick<Layout, 'map' | 'terrain'> & Partial<Pick<Layout, 'pathfinder'>>,
): Layout {
  const { map, terrain } = ground;
  const named = catalogue(given);
  const { places, zones, doors } = named.features;
  const doorsByTile = new Map(
    terrain && doors.flatMap((door) => tilesUnder(terrain, door).map((tile) => [tile, door])),
  );
  let pathfinder: Pathfinder | undefined;
  const doorAt = (column: number, row: number): unknown => doorsByTile.get(tileKey(column, row));
  return {
    ...named,
    map,
    terrain,
    pathfinder:
      ground.pathfinder ??
      ((): Pathfinder | undefined => (pathfinder ??= terrain && new Pathfinder(terrain, doorAt))),
    firstSpawn: pointOf(named.spawnsByJob.get(undefined)?.[0] ?? { x: 0, y: 0 }),
    placeGrid: new AreaGrid(places),
    zoneGrid: new AreaGrid(zones),
    doorGrid: new AreaGrid(byId(doors)),
    doorsByTile,
  };
}

export function zonesAround({ zoneGrid }: Layout, point: Point): Zone[] {
  return zoneGrid.around(point, 0).filter((zone) => contains(zone, point));
}

/** The height of the floor that a walker is on: that of a place or zone that it is in, or else 0. */
export function floorUnder({ placeGrid, zoneGrid }: Layout, point: Point): number {
  if (!point.z) return 0;
  const floors = [...placeGrid.around(point, 0), ...zoneGrid.around(point, 0)]
    .filter((area) => contains(area, point))
    .map(({ z = 0 }) => z);
  return floors.length ? Math.max(...floors) : 0;
}
