import type { Path } from '@applejack/core';
import { gunzipSync, unzlibSync } from 'fflate';
import { z } from 'zod';
import type { Area } from '../space/terrain.ts';
import { LayerSize, withoutFlips, type TiledMap } from './format.ts';
import type { Inspection } from './inspection.ts';
import type { FoundLayer } from './layers.ts';

const BYTES_A_TILE = 4;
const TileIds = z.array(z.uint32(), 'expected a list of tile ids, or base64 text');

const DECOMPRESSORS = new Map<string, (bytes: Uint8Array, out: Uint8Array) => Uint8Array>([
  ['', (bytes): Uint8Array => bytes],
  ['zlib', (bytes, out): Uint8Array => unzlibSync(bytes, { out })],
  ['gzip', (bytes, out): Uint8Array => gunzipSync(bytes, { out })],
]);

/** A rectangle of a layer, in tiles. */
interface Part extends Area {
  readonly data: unknown;
  readonly path: Path;
}

function decode(
  inspection: Inspection,
  { layer: { compression }, path: layerPath }: FoundLayer,
  { data, path }: Part,
  tileCount: number,
): number[] | undefined {
  if (typeof data !== 'string') return inspection.parse([...path, 'data'], data, TileIds);
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress) {
    inspection.problem(
      [...layerPath, 'compression'],
      `${compression} compression is not supported. Set Tile Layer Format to CSV, zlib or gzip in Map Properties`,
    );
    return undefined;
  }
  try {
    // Room for one tile too many shows data that is too long, without unpacking all of it.
    const room = new Uint8Array((tileCount + 1) * BYTES_A_TILE);
    const bytes = decompress(z.util.base64ToUint8Array(data), room).subarray(0, room.length);
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: Math.ceil(bytes.length / BYTES_A_TILE) }, (_, tile) =>
      words.getUint32(tile * BYTES_A_TILE, true),
    );
  } catch {
    inspection.problem([...path, 'data'], `is not valid ${compression || 'plain'} data in base64`);
    return undefined;
  }
}

/** An infinite map's layers come in chunks. Another's come whole, and nearly always in the map's size. */
function partsOf(inspection: Inspection, map: TiledMap, { layer, path }: FoundLayer): Part[] {
  if (map.infinite)
    return layer.chunks.map((chunk, index) => ({ ...chunk, path: [...path, 'chunks', index] }));
  const { width = map.width, height = map.height, data } = layer;
  const size = inspection.parse(path, { width, height }, LayerSize);
  return size ? [{ x: 0, y: 0, ...size, data, path }] : [];
}

/** Visits each cell of a tile layer that has a tile. */
export function visitCells(
  inspection: Inspection,
  map: TiledMap,
  found: FoundLayer,
  visit: (column: number, row: number, globalId: number) => void,
): void {
  for (const part of partsOf(inspection, map, found)) {
    const { x, y, width, height } = part;
    const globalIds = decode(inspection, found, part, width * height);
    if (!globalIds) return;
    if (globalIds.length !== width * height) {
      const amount = globalIds.length < width * height ? 'few' : 'many';
      const whole = map.infinite ? 'chunk' : 'map';
      inspection.problem(
        [...part.path, 'data'],
        `has too ${amount} tiles for a ${whole} of ${width} by ${height}`,
      );
      return;
    }
    globalIds.forEach((globalId, cell) => {
      if (withoutFlips(globalId)) visit(x + (cell % width), y + Math.floor(cell / width), globalId);
    });
  }
}
