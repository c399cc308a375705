import type { ContentReader, SourceDocument } from '@applejack/core';
import { z } from 'zod';
import { groupBy } from '../space/grid.ts';
import { MAP_ID, TileSize, checkFeatures, type TownMap } from '../space/town-map.ts';
import { readArt } from './art.ts';
import { readContents, toRows } from './contents.ts';
import { TiledMap } from './format.ts';
import { inJsonForm } from './from-xml.ts';
import { readGround } from './ground.ts';
import { Inspection } from './inspection.ts';
import { LinkedFiles } from './linked-files.ts';
import { findFeatures, readFeatures } from './objects.ts';
import { chooseSpawn } from './spawn.ts';
import { readWalls } from './walls.ts';

const TiledFile = z.object({ type: z.enum(['map', 'tileset', 'template']) });
const TYPES = new Map([
  ['tmj', 'map'],
  ['tmx', 'map'],
  ['tsx', 'tileset'],
  ['tx', 'template'],
]);
const WrittenMap = z.object({ 'world.maps': z.object({ [MAP_ID]: z.object({}) }) });

function typeOf({ file, value }: SourceDocument): string | undefined {
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase();
  return TiledFile.safeParse(value).data?.type ?? TYPES.get(extension);
}

const isXml = ({ value }: SourceDocument): boolean => typeof value === 'string';
const holdsOtherMap = (document: SourceDocument): boolean =>
  !isXml(document) && (typeOf(document) === 'map' || WrittenMap.safeParse(document.value).success);

function readMap(
  document: SourceDocument,
  siblings: readonly SourceDocument[],
  { urlOf, warn }: Parameters<ContentReader['read']>[2],
): TownMap {
  const inspection = new Inspection(document, warn);
  const map = inspection.parse([], document.value, TiledMap);
  if (!map) throw inspection.toError();

  const tileSize = inspection.property([], map, 'metresPerTile', TileSize) ?? 1;
  const files = new LinkedFiles(inspection, map, document.file, siblings);
  const contents = readContents(inspection, map, files);
  const { objects, extent } = contents;
  const walls = readWalls(contents);
  const found = findFeatures(inspection, map, objects, { tileSize, origin: extent });
  const town = {
    tileSize,
    walls: toRows(extent, (index) => (walls[index] ? '#' : '.')),
    ...readGround(contents, walls),
    ...readFeatures(inspection, found),
    art: readArt(contents, document.file, urlOf),
  };

  const hasSpawn = town.spawns.some(({ job }) => job === undefined);
  const spawn = hasSpawn ? undefined : chooseSpawn(contents, walls, tileSize);
  if (spawn) {
    town.spawns.push(spawn);
    inspection.warning(
      [],
      `the map has no spawn, so characters appear at ${spawn.x}, ${spawn.y} (in metres). To choose where, add a point whose class is "spawn"`,
    );
  }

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

/** Reads Tiled's maps, in JSON or XML. It also claims their tilesets and templates, which are read with them. */
export const tiledReader: ContentReader = {
  claims: (document) => typeOf(document) !== undefined,
  read(document, siblings, context) {
    if (typeOf(document) !== 'map') return {};
    // An owner who exports a map to JSON keeps the original beside it.
    const other = isXml(document) ? siblings.find(holdsOtherMap) : undefined;
    if (!other) return { [MAP_ID]: readMap(inJsonForm(document, 'map'), siblings, context) };
    context.warn({
      file: document.file,
      message: `is not read, because the map is in ${other.file}. Remove that to use this one`,
    });
    return {};
  },
};
