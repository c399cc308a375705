import type { Frozen } from '@applejack/core';
import { z } from 'zod';

const Pixel = z.object({ x: z.number(), y: z.number() });
const CssColour = z.string().regex(/^#[0-9a-f]{6}([0-9a-f]{2})?$/i);
/** An index into `images`. */
const Image = z.int().min(0);

export const RenderOrder = z.enum(['right-down', 'right-up', 'left-down', 'left-up']);

const Tileset = z.object({
  /** The global id of its tile 0. */
  firstId: z.int(),
  /** One image, cut into tiles row by row. A collection of images has none. */
  sheet: z
    .object({
      image: Image,
      tileWidth: z.int().positive(),
      tileHeight: z.int().positive(),
      margin: z.int().min(0),
      spacing: z.int().min(0),
    })
    .optional(),
  /** The tiles of a collection. One without a size has that of its image. */
  pictures: z.array(
    Pixel.extend({
      id: z.int(),
      image: Image,
      width: z.number().optional(),
      height: z.number().optional(),
    }),
  ),
  animations: z.array(
    z.object({ id: z.int(), frames: z.array(z.object({ id: z.int(), ms: z.int().min(0) })) }),
  ),
  offset: Pixel,
  /** The point of a tile object that its position gives, as shares of its width and height. */
  anchor: Pixel,
  /** Whether a tile on a layer is scaled to its cell. If not, it grows up and to the right. */
  fitsGrid: z.boolean(),
  keepsAspect: z.boolean(),
});

const AnyLayer = Pixel.extend({ opacity: z.number(), tints: z.array(CssColour) });
const Layer = z.discriminatedUnion('type', [
  AnyLayer.extend({
    type: z.literal('tiles'),
    columns: z.int().positive(),
    /** Base64 of zlib of little-endian 32-bit global ids, row by row, with Tiled's flags for flips. */
    data: z.string(),
  }),
  AnyLayer.extend({
    type: z.literal('objects'),
    /** In the order of drawing. A size of 0 is the tile's own. `rotation` is in degrees clockwise. */
    objects: z.array(
      Pixel.extend({ tile: z.int(), width: z.number(), height: z.number(), rotation: z.number() }),
    ),
  }),
  AnyLayer.extend({
    type: z.literal('image'),
    image: Image,
    repeatsX: z.boolean(),
    repeatsY: z.boolean(),
  }),
]);

export const MapArt = z.object({
  tileWidth: z.int().positive(),
  tileHeight: z.int().positive(),
  renderOrder: RenderOrder,
  background: CssColour.optional(),
  /** A URL is relative to the server's address. An image whose file is missing has none. */
  images: z.array(z.object({ url: z.string().optional(), transparent: CssColour.optional() })),
  /** In order of `firstId`. */
  tilesets: z.array(Tileset),
  /** The layers under the characters, from the bottom up. */
  below: z.array(Layer),
  above: z.array(Layer),
});
/** A map's own pictures and where they go, in pixels from its top left corner. No rule reads it. */
export type MapArt = Frozen<z.output<typeof MapArt>>;
