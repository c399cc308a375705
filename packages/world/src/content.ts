import { defineContentKind } from '@applejack/core';
import { DoorFields, PlaceFields, Spawn, ZoneFields } from './internal/space/features.ts';
import { TownMap } from './internal/space/town-map.ts';
import { tiledReader } from './internal/tiled/reader.ts';

/** The town's map, whose id is `town`, and maps for instances. Each is read from Tiled's files, or written out. */
export const MapKind = defineContentKind({
  name: 'world.maps',
  schema: TownMap,
  reader: tiledReader,
});

/** Places by name, in metres. Each adds to the map's, or stands in for the one of its name. */
export const PlaceKind = defineContentKind({ name: 'world.places', schema: PlaceFields });

/** Zones by name, in metres. Each adds to the map's, or stands in for the one of its name. */
export const ZoneKind = defineContentKind({ name: 'world.zones', schema: ZoneFields });

/** Doors by id, in metres. Each adds to the map's, or stands in for the one of its id. */
export const DoorKind = defineContentKind({ name: 'world.doors', schema: DoorFields });

/** Points at which characters appear, beside the map's. */
export const SpawnKind = defineContentKind({ name: 'world.spawns', schema: Spawn });

/** Points at which prisoners are put, beside the map's. */
export const PrisonPointKind = defineContentKind({
  name: 'world.prison-points',
  schema: Spawn.omit({ job: true }),
});
