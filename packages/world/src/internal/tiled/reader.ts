import type { ContentReader, SourceDocument } from '@applejack/core';
import { z } from 'zod';
import { groupBy } from '../space/grid.ts';
import { MAP_ID, TileSize, checkFeatures, type TownMap } from '../space/town-map.ts';
import { TiledMap } from './format.ts';
import { Inspection } from './inspection.ts';
import { flattenLayers } from './layers.ts';
import { LinkedFiles } from './linked-files.ts';
import { findObjects, readFeatures } from './objects.ts';
import { readTiles } from './tiles.ts';

const TiledFile = z.object({ type: z.enum(['map', 'tileset', 'template']) });

function typeOf({ file, value }: SourceDocument): string | undefined {
  return TiledFile.safeParse(value).data?.type ?? (file.endsWith('.tmj') ? 'map' : undefined);
}

function readMap(document: SourceDocument, siblings: readonly SourceDocument[]): TownMap {
  const inspection = new Inspection(document);
  const map = inspection.parse([], document.value, TiledMap);
  if (!map) throw inspection.toError();

  const tileSize = inspection.property([], map, 'metresPerTile', TileSize) ?? 1;
  const layers = flattenLayers(inspection, map.layers);
  const files = new LinkedFiles(inspection, map, document.file, siblings);
  const { origin, ...tiles } = readTiles(inspection, map, layers, files);
  const found = findObjects(inspection, map, layers, { files, tileSize, origin });
  const town = { tileSize, ...tiles, ...readFeatures(inspection, found) };

  // Checked here as well as afterwards, because only here is each object's line known.
  const byField = groupBy(found, ({ field }): PropertyKey[] => [field]);
  checkFeatures(town, {
    problem([field = '', index], message): void {
      inspection.problem(byField.get(field)?.[Number(index)]?.path ?? ['layers'], message);
    },
  });
  if (inspection.hasProblems) throw inspection.toError();
  return town;
}

/** Reads Tiled's JSON maps. It also claims their tilesets and templates, which are read with them. */
export const tiledReader: ContentReader = {
  claims: (document) => typeOf(document) !== undefined,
  read: (document, siblings) =>
    typeOf(document) === 'map' ? { [MAP_ID]: readMap(document, siblings) } : {},
};
