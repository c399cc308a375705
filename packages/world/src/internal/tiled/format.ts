import { z } from 'zod';
import { MAX_TILES_A_SIDE } from '../terrain.ts';

/** The four highest bits of a tile's id say how it is flipped and turned. */
export const withoutFlips = (globalId: number): number => globalId & 0x0fffffff;

export const Properties = z.array(
  z.object({ name: z.string(), type: z.string().optional(), value: z.unknown().optional() }),
);
const Side = z
  .int()
  .min(1)
  .max(MAX_TILES_A_SIDE, `maps of more than ${MAX_TILES_A_SIDE} tiles a side are not supported`);

/** Layers and objects stay unchecked here, so that a problem in one does not hide the others. */
export const TiledMap = z.object({
  orientation: z.literal('orthogonal', {
    error: ({ input }) =>
      `only orthogonal maps are supported, and this one is ${JSON.stringify(input ?? 'unmarked')}`,
  }),
  infinite: z.boolean().default(false),
  width: Side,
  height: Side,
  tilewidth: z.int().positive(),
  tileheight: z.int().positive(),
  layers: z.array(z.unknown()),
  tilesets: z.array(z.unknown()).default([]),
  properties: Properties.default([]),
});
export type TiledMap = z.output<typeof TiledMap>;

export const TiledLayer = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z.string().default(''),
  class: z.string().default(''),
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  layers: z.array(z.unknown()).default([]),
  objects: z.array(z.unknown()).default([]),
  visible: z.boolean().default(true),
  properties: Properties.default([]),
  data: z.unknown().optional(),
  chunks: z
    .array(z.object({ x: z.int(), y: z.int(), width: Side, height: Side, data: z.unknown() }))
    .default([]),
  compression: z.string().default(''),
});
export type TiledLayer = z.output<typeof TiledLayer>;

export const TiledObject = z.object({
  id: z.number().optional(),
  name: z.string().default(''),
  /** Tiled 1.9 saves an object's class as `class`, and every other version as `type`. */
  type: z.string().default(''),
  class: z.string().default(''),
  x: z.number(),
  y: z.number(),
  width: z.number().min(0).default(0),
  height: z.number().min(0).default(0),
  rotation: z.number().default(0),
  properties: Properties.default([]),
  gid: z.number().optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  text: z.unknown().optional(),
});
export type TiledObject = z.output<typeof TiledObject>;

export const TilesetLink = z.object({
  firstgid: z.int().positive(),
  source: z.string().optional(),
});

export const TiledTileset = z.object({
  tiles: z
    .array(z.object({ id: z.int(), type: z.string().default(''), class: z.string().default('') }))
    .default([]),
});

export const TiledTemplate = z.object({ object: z.looseObject({}) });
