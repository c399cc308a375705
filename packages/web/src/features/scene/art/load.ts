import type { MapArt } from '@applejack/world/contract';
import { z } from 'zod';
import { Brush } from '../brush.ts';
import { Tiles, type Picture } from './tiles.ts';

const BYTES_A_TILE = 4;

export interface LoadedLayer {
  readonly layer: MapArt['below'][number];
  /** The map's images, in this layer's tint. */
  readonly imageAt: (index: number) => Picture | undefined;
  /** A tile layer's global ids, row by row. */
  readonly ids: Uint32Array;
  /** How far a tile of it can reach beyond its cell, in pixels. */
  readonly overhang: number;
}

export interface LoadedArt {
  readonly art: MapArt;
  readonly tiles: Tiles;
  readonly below: readonly LoadedLayer[];
  readonly above: readonly LoadedLayer[];
}

const channelsOf = (colour: string): number[] =>
  [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || 'ff', 16));

/** A copy of a picture in which `change` has been at each pixel's four bytes. */
function recoloured(
  picture: Picture,
  change: (bytes: Uint8ClampedArray, at: number) => void,
): Picture {
  const { canvas, context } = new Brush(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) change(data, at);
  context.putImageData(pixels, 0, 0);
  return canvas;
}

function tinted(picture: Picture, tint: string): Picture {
  const channels = channelsOf(tint);
  return recoloured(picture, (bytes, at) => {
    channels.forEach((value, channel) => {
      bytes[at + channel] = ((bytes[at + channel] ?? 0) * value) / 255;
    });
  });
}

/** An image that is missing or broken is left out, and the rest of the map is still drawn. */
async function loadImage({
  url,
  transparent,
}: MapArt['images'][number]): Promise<Picture | undefined> {
  if (url === undefined) return undefined;
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  } catch {
    console.warn(`The map's image ${url} could not be loaded.`);
    return undefined;
  }
  if (!transparent) return image;
  const [red, green, blue] = channelsOf(transparent);
  return recoloured(image, (bytes, at) => {
    if (bytes[at] === red && bytes[at + 1] === green && bytes[at + 2] === blue) bytes[at + 3] = 0;
  });
}

async function unpack(data: string): Promise<Uint32Array> {
  const packed = new Blob([z.util.base64ToUint8Array(data)]).stream();
  const words = new DataView(
    await new Response(packed.pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
  return new Uint32Array(words.byteLength / BYTES_A_TILE).map((_, cell) =>
    words.getUint32(cell * BYTES_A_TILE, true),
  );
}

async function load(art: MapArt): Promise<LoadedArt> {
  const images = await Promise.all(art.images.map(loadImage));
  const tiles = new Tiles(art, images);
  const variants = new Map<string, Picture | undefined>();

  async function loadLayer(layer: LoadedLayer['layer']): Promise<LoadedLayer> {
    const ids = layer.type === 'tiles' ? await unpack(layer.data) : new Uint32Array();
    const imageAt = (index: number): Picture | undefined => {
      const image = images[index];
      if (!image || !layer.tints.length) return image;
      const key = `${index} ${layer.tints.join()}`;
      if (!variants.has(key)) variants.set(key, layer.tints.reduce(tinted, image));
      return variants.get(key);
    };
    const overhang = [...new Set(ids)].reduce(
      (most, id) => Math.max(most, tiles.overhangOf(id)),
      0,
    );
    return { layer, imageAt, ids, overhang };
  }
  const below = await Promise.all(art.below.map(loadLayer));
  return { art, tiles, below, above: await Promise.all(art.above.map(loadLayer)) };
}

const loads = new WeakMap<MapArt, Promise<LoadedArt>>();

/** Fetches the images and unpacks the layers, once for the scene and all plans. */
export function loadArt(art: MapArt): Promise<LoadedArt> {
  const loading = loads.get(art) ?? load(art);
  loads.set(art, loading);
  return loading;
}
