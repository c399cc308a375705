import { z } from 'zod';
import type { MapArt } from '../space/art.ts';
import { groupBy } from '../space/grid.ts';
import { cornerOf, encode } from './cells.ts';
import type { MapContents } from './contents.ts';
import { withoutFlips } from './format.ts';
import type { FoundLayer } from './layers.ts';
import { resolve, type Numbered, type Tileset } from './linked-files.ts';
import { anchorOf } from './outlines.ts';

/** Half of what the gateway lets wait unsent on a socket. */
const MAX_MEGABYTES = 4;
const Choice = z.enum(['tilesets', 'built-in']);
/** The starter town's tileset has a tile of each of these classes. Its image is only for the editor. */
const STARTER_KINDS =
  `grass road road-line crossing pavement paving path floor tiles concrete soil crop
  flowers sand wall water tree hedge fence counter furniture machine bars scrap cart`.split(/\s+/);

type ImageIndex = (from: string, relative: string, transparent?: string) => number;

const hasOwnPictures = ({ image, tiles }: Tileset): boolean =>
  (image !== '' || tiles.some((tile) => tile.image)) &&
  !STARTER_KINDS.every((kind) => tiles.some((tile) => (tile.type || tile.class) === kind));

/** The tiles that are shown, by their ids within each tileset. */
function tilesInUse({ cells, objects, files }: MapContents): Map<Numbered, Set<number>> {
  const globalIds = new Set<number>();
  for (const { on, ids } of cells) if (on.isVisible) for (const id of ids) globalIds.add(id);
  for (const { on, object } of objects) if (on.isVisible) globalIds.add(object.gid ?? 0);
  const used = new Map<Numbered, Set<number>>();
  for (const globalId of globalIds) {
    const numbered = files.tilesetOf(globalId);
    if (!numbered) continue;
    const id = withoutFlips(globalId) - numbered.firstId;
    used.set(numbered, (used.get(numbered) ?? new Set<number>()).add(id));
  }
  return used;
}

/** Leaves out the tiles of a collection that are not used, so that their images are never fetched. */
function toTileset(
  { firstId, tileset }: Numbered,
  used: ReadonlySet<number>,
  indexOf: ImageIndex,
): MapArt['tilesets'][number] {
  const {
    file,
    image,
    tiles,
    tilewidth: tileWidth,
    tileheight: tileHeight,
    margin,
    spacing,
  } = tileset;
  const animations = tiles
    .filter(({ id, animation }) => used.has(id) && animation.length)
    .map(({ id, animation }) => ({
      id,
      frames: animation.map(({ tileid, duration }) => ({ id: tileid, ms: duration })),
    }));
  const needed = new Set([
    ...used,
    ...animations.flatMap(({ frames }) => frames.map(({ id }) => id)),
  ]);
  return {
    firstId,
    sheet:
      image && tileWidth && tileHeight
        ? {
            image: indexOf(file, image, tileset.transparentcolor),
            tileWidth,
            tileHeight,
            margin,
            spacing,
          }
        : undefined,
    pictures: tiles
      .filter((tile) => tile.image && needed.has(tile.id))
      .map(({ id, x, y, width, height, image: own }) => ({
        id,
        image: indexOf(file, own),
        x,
        y,
        width,
        height,
      })),
    animations,
    offset: tileset.tileoffset,
    anchor: anchorOf(tileset),
    fitsGrid: tileset.tilerendersize === 'grid',
    keepsAspect: tileset.fillmode === 'preserve-aspect-fit',
  };
}

function toLayers(
  contents: MapContents,
  layers: readonly FoundLayer[],
  file: string,
  indexOf: ImageIndex,
): MapArt['below'] {
  const { map, extent } = contents;
  const objectsByLayer = groupBy(contents.objects, ({ on }) => [on]);
  return layers.flatMap((on): MapArt['below'] => {
    const { layer, offset, opacity, tints } = on;
    const [left, top] = [extent.x * map.tilewidth, extent.y * map.tileheight];
    const look = { x: offset.x - left, y: offset.y - top, opacity, tints };
    const cells = contents.cells.find((each) => each.on === on);
    if (cells) {
      const corner = cornerOf(map, cells);
      const [x, y] = [corner.x * map.tilewidth - left, corner.y * map.tileheight - top];
      return [{ type: 'tiles', ...look, x, y, columns: cells.width, data: encode(cells) }];
    }
    if (layer.image) {
      const image = indexOf(file, layer.image, layer.transparentcolor);
      return [{ type: 'image', ...look, image, repeatsX: layer.repeatx, repeatsY: layer.repeaty }];
    }
    const objects = (objectsByLayer.get(on) ?? []).flatMap(
      ({ object: { gid, visible, x, y, width, height, rotation } }) =>
        gid && visible !== false ? [{ tile: gid, x, y, width, height, rotation }] : [],
    );
    if (layer.draworder === 'topdown') objects.sort((a, b) => a.y - b.y);
    return objects.length ? [{ type: 'objects', ...look, objects }] : [];
  });
}

/** Gives `undefined` for a map that clients should draw from its kinds of ground. */
export function readArt(
  contents: MapContents,
  file: string,
  urlOf: (file: string) => string | undefined,
): MapArt | undefined {
  const { inspection, map } = contents;
  const shown = contents.layers.filter(({ isVisible }) => isVisible);
  const used = [...tilesInUse(contents)].sort(([a], [b]) => a.firstId - b.firstId);
  const hasOwn = used.length
    ? used.some(([{ tileset }]) => hasOwnPictures(tileset))
    : shown.some(({ layer }) => layer.image);
  const choice = inspection.property([], map, 'art', Choice);
  if (choice ? choice === 'built-in' : !hasOwn) return undefined;

  const images = new Map<string, { index: number; source: string; transparent?: string }>();
  const indexOf: ImageIndex = (from, relative, transparent) => {
    const source = resolve(from, relative);
    const key = `${transparent ?? ''} ${source}`;
    const image = images.get(key) ?? { index: images.size, source, transparent };
    images.set(key, image);
    return image.index;
  };
  // All that is over a layer above the characters is above them too, so the order stays Tiled's.
  const firstAbove = shown.findIndex(({ isAbove }) => isAbove);
  const split = firstAbove < 0 ? shown.length : firstAbove;
  const art = {
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    renderOrder: map.renderorder,
    background: map.backgroundcolor,
    tilesets: used.map(([numbered, ids]) => toTileset(numbered, ids, indexOf)),
    below: toLayers(contents, shown.slice(0, split), file, indexOf),
    above: toLayers(contents, shown.slice(split), file, indexOf),
    images: [...images.values()].map(({ source, transparent }) => ({
      url: urlOf(source),
      transparent,
    })),
  };
  const missing = [...images.values()].filter(({ index }) => !art.images[index]?.url);
  const hasNone = missing.length === images.size;
  if (missing[0]) {
    const more = missing.length > 1 ? `, nor ${missing.length - 1} more` : '';
    inspection.warning(
      [],
      `there is no picture "${missing[0].source}"${more}, so ${hasNone ? 'the map is drawn without its tilesets' : 'some tiles are not drawn'}. A map's pictures are PNG, JPEG, GIF, WebP or SVG files under content/ or public/`,
    );
  }
  if (hasNone) return undefined;
  if (JSON.stringify(art).length <= MAX_MEGABYTES * 2 ** 20) return art;
  inspection.warning(
    ['layers'],
    `the layers pack to more than ${MAX_MEGABYTES} MB, which is too much to send, so the map is drawn without its tilesets`,
  );
  return undefined;
}
