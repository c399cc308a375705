import type { ContentReader, SourceDocument } from '@applejack/core';
import { z } from 'zod';
import { MAP_ID, TileSize, TownMap } from '../town-map.ts';
import { TiledMap } from './format.ts';
import { Inspection } from './inspection.ts';
import { flattenLayers } from './layers.ts';
import { readObjects } from './objects.ts';
import { readWalls } from './walls.ts';

const TiledFile = z.object({ type: z.enum(['map', 'tileset', 'template']) });

function typeOf({ file, value }: SourceDocument): string | undefined {
  return TiledFile.safeParse(value).data?.type ?? (file.endsWith('.tmj') ? 'map' : undefined);
}

function readMap(document: SourceDocument): TownMap {
  const inspection = new Inspection(document);
  const map = inspection.parse([], document.value, TiledMap);
  if (!map) throw inspection.toError();

  const tileSize = inspection.property([], map, 'metresPerTile', TileSize) ?? 1;
  const layers = flattenLayers(inspection, map.layers);
  const terrain = { tileSize, walls: readWalls(inspection, map, layers) };
  const { places, spawns } = readObjects(inspection, map, layers, terrain);
  if (!spawns.length && !inspection.hasProblems) {
    inspection.problem(['layers'], 'the map has no spawn. Add a point whose class is "spawn"');
  }
  if (inspection.hasProblems) throw inspection.toError();
  return TownMap.parse({ ...terrain, places, spawns });
}

/** Reads Tiled's JSON maps. It also claims the editor's other files, which hold nothing of the rules. */
export const tiledReader: ContentReader = {
  claims: (document) => typeOf(document) !== undefined,
  read: (document) => (typeOf(document) === 'map' ? { [MAP_ID]: readMap(document) } : {}),
};
