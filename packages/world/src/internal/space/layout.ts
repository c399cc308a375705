import type { Door, Place, Spawn, Zone } from './features.ts';
import { AreaGrid, groupBy } from './grid.ts';
import { Pathfinder } from './pathfinder.ts';
import { tileKey, tilesUnder, type Point, type Terrain } from './terrain.ts';
import type { TownMap } from './town-map.ts';

/** The map and all that is on it, indexed, as the content stands. */
export interface Layout {
  readonly map: TownMap;
  /** With every door open. It stays the same object for as long as the walls stay the same. */
  readonly terrain: Terrain;
  readonly pathfinder: Pathfinder;
  /** Those for no job are under `undefined`. */
  readonly spawnsByJob: ReadonlyMap<string | undefined, readonly Spawn[]>;
  /** Where those go who have no position that fits the map. */
  readonly firstSpawn: Point;
  readonly places: ReadonlyMap<string, Place>;
  readonly placesByKind: ReadonlyMap<string, readonly Place[]>;
  readonly placeGrid: AreaGrid<Place>;
  readonly zones: ReadonlyMap<string, Zone>;
  readonly zoneGrid: AreaGrid<Zone>;
  readonly doors: ReadonlyMap<string, Door>;
  readonly doorsByGroup: ReadonlyMap<string | undefined, readonly Door[]>;
  readonly doorsByTile: ReadonlyMap<number, Door>;
  readonly doorGrid: AreaGrid<Door>;
}

export type Added = readonly (Omit<Place, 'name'> & { readonly id: string })[];

function byName(own: readonly Place[], added: Added): Map<string, Place> {
  const all = [...own, ...added.map(({ id, ...fields }) => Object.freeze({ name: id, ...fields }))];
  return new Map(all.map((each) => [each.name, each]));
}

function isSameTerrain(a: Terrain, b: Terrain): boolean {
  return a.tileSize === b.tileSize && a.walls.join() === b.walls.join();
}

export function layOut(map: TownMap, addedPlaces: Added, addedZones: Added, last?: Layout): Layout {
  const { tileSize, walls } = map;
  const terrain = last && isSameTerrain(last.terrain, map) ? last.terrain : { tileSize, walls };
  const places = byName(map.places, addedPlaces);
  const zones = byName(map.zones, addedZones);
  const doors = map.doors.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const doorsByTile = new Map(
    doors.flatMap((door) => tilesUnder(terrain, door).map((tile) => [tile, door] as const)),
  );
  const spawnsByJob = groupBy(map.spawns, ({ job }) => [job]);
  const { x = 0, y = 0 } = spawnsByJob.get(undefined)?.[0] ?? {};
  return {
    map,
    terrain,
    pathfinder: new Pathfinder(terrain, (column, row) => doorsByTile.get(tileKey(column, row))),
    spawnsByJob,
    firstSpawn: { x, y },
    places,
    placesByKind: groupBy(places.values(), ({ kind }) => [kind]),
    placeGrid: new AreaGrid(places.values()),
    zones,
    zoneGrid: new AreaGrid(zones.values()),
    doors: new Map(doors.map((door) => [door.id, door])),
    doorsByGroup: groupBy(doors, ({ group }) => [group]),
    doorsByTile,
    doorGrid: new AreaGrid(doors),
  };
}
