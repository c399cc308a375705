import type { Point } from '../space/points.ts';
import type { TiledMap, TiledObject } from './format.ts';
import type { LinkedFiles, Tileset } from './linked-files.ts';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
const ELLIPSE_CORNERS = 16;
const SQUARE = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];
const CIRCLE = Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
  const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
  return { x: (1 + Math.cos(angle)) / 2, y: (1 + Math.sin(angle)) / 2 };
});

/** The corners of a polygon, in pixels. A line has two. */
export type Outline = readonly Point[];

interface Size {
  readonly width: number;
  readonly height: number;
}

export const moved = (outlines: readonly Outline[], move: (point: Point) => Point): Outline[] =>
  outlines.map((outline) => outline.map(move));

/** The point of a tile object that its position gives, as shares of its width and height. */
export function anchorOf({ objectalignment: word }: Tileset): Point {
  if (word === 'unspecified') return { x: 0, y: 1 };
  return {
    x: word.endsWith('left') ? 0 : word.endsWith('right') ? 1 : 0.5,
    y: word.startsWith('top') ? 0 : word.startsWith('bottom') ? 1 : 0.5,
  };
}

function placed(outlines: readonly Outline[], object: TiledObject): Outline[] {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return moved(outlines, ({ x, y }) => ({
    x: object.x + x * cos - y * sin,
    y: object.y + x * sin + y * cos,
  }));
}

/** What a shape covers. A point or a text covers nothing. */
export function outlinesOfShape(object: TiledObject): Outline[] {
  const { width, height, polygon, polyline } = object;
  if (polygon) return placed([polygon], object);
  if (polyline)
    return placed(
      polyline.slice(1).map((_, index) => polyline.slice(index, index + 2)),
      object,
    );
  if (object.point || object.text || !(width || height)) return [];
  const unit = object.ellipse ? CIRCLE : SQUARE;
  return placed([unit.map(({ x, y }) => ({ x: x * width, y: y * height }))], object);
}

/** A tile's own size, and its collision shapes as shares of that size. */
function shapesOf(
  files: LinkedFiles,
  tileset: Tileset,
  globalId: number,
): Size & { shapes: Outline[] } {
  const tile = files.tileOf(globalId);
  const width = Math.max(1, tile?.width ?? tile?.imagewidth ?? tileset.tilewidth);
  const height = Math.max(1, tile?.height ?? tile?.imageheight ?? tileset.tileheight);
  const outlines = tile?.objectgroup?.objects.flatMap(outlinesOfShape) ?? [];
  const shapes = moved(outlines, (point) => {
    const [x, y] = [point.x / width, point.y / height];
    const turned = globalId & FLIPPED_DIAGONALLY ? { x: y, y: x } : { x, y };
    return {
      x: globalId & FLIPPED_ACROSS ? 1 - turned.x : turned.x,
      y: globalId & FLIPPED_DOWN ? 1 - turned.y : turned.y,
    };
  });
  return { width, height, shapes };
}

/** The collision shapes of a tile on a layer, from the top left corner of its cell. */
export function outlinesOfCell(map: TiledMap, files: LinkedFiles, globalId: number): Outline[] {
  const tileset = files.tilesetOf(globalId)?.tileset;
  if (!tileset) return [];
  const own = shapesOf(files, tileset, globalId);
  const size =
    tileset.tilerendersize === 'grid' ? { width: map.tilewidth, height: map.tileheight } : own;
  const [width, height] =
    globalId & FLIPPED_DIAGONALLY ? [size.height, size.width] : [size.width, size.height];
  return moved(own.shapes, ({ x, y }) => ({
    x: x * width + (tileset.tileoffset.x * size.width) / own.width,
    y: map.tileheight + (y - 1) * height + (tileset.tileoffset.y * size.height) / own.height,
  }));
}

/** The collision shapes of a tile object. If it has none and `isSolid`, all of it. */
export function outlinesOfTileObject(
  files: LinkedFiles,
  object: TiledObject,
  isSolid: boolean,
): Outline[] {
  const { gid = 0 } = object;
  const tileset = files.tilesetOf(gid)?.tileset;
  if (!tileset) return [];
  const own = shapesOf(files, tileset, gid);
  const anchor = anchorOf(tileset);
  const outlines = moved(isSolid && !own.shapes.length ? [SQUARE] : own.shapes, ({ x, y }) => ({
    x: (x - anchor.x + tileset.tileoffset.x / own.width) * (object.width || own.width),
    y: (y - anchor.y + tileset.tileoffset.y / own.height) * (object.height || own.height),
  }));
  return placed(outlines, object);
}
