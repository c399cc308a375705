import { defineContentKind } from '@applejack/core';
import { PlaceFields, ZoneFields } from './internal/space/features.ts';
import { TownMap } from './internal/space/town-map.ts';
import { tiledReader } from './internal/tiled/reader.ts';

/** The map, whose id is `town`. It is read from Tiled's files, or written out as an entry. */
export const MapKind = defineContentKind({
  name: 'world.maps',
  schema: TownMap,
  reader: tiledReader,
});

/** Places by name, in metres. Each adds to the map's, or stands in for the one of its name. */
export const PlaceKind = defineContentKind({ name: 'world.places', schema: PlaceFields });

/** Zones by name, in metres. Each adds to the map's, or stands in for the one of its name. */
export const ZoneKind = defineContentKind({ name: 'world.zones', schema: ZoneFields });
