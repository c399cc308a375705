import { gunzipSync, unzlibSync } from 'fflate';
import { z } from 'zod';
import type { TiledMap } from './format.ts';
import type { Inspection } from './inspection.ts';
import type { FoundLayer } from './layers.ts';

/** The four highest bits of a tile's id say how it is flipped and turned. */
const WITHOUT_FLIPS = 0x0fffffff;
const BYTES_A_TILE = 4;
const TileIds = z.array(z.uint32(), 'expected a list of tile ids, or base64 text');

const DECOMPRESSORS = new Map<string, (bytes: Uint8Array, out: Uint8Array) => Uint8Array>([
  ['', (bytes): Uint8Array => bytes],
  ['zlib', (bytes, out): Uint8Array => unzlibSync(bytes, { out })],
  ['gzip', (bytes, out): Uint8Array => gunzipSync(bytes, { out })],
]);

function decode(
  inspection: Inspection,
  { layer: { data, compression }, path }: FoundLayer,
  tileCount: number,
): number[] | undefined {
  if (typeof data !== 'string') return inspection.parse([...path, 'data'], data, TileIds);
  const decompress = DECOMPRESSORS.get(compression);
  if (!decompress) {
    inspection.problem(
      [...path, 'compression'],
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

/** The rows of a map, with a wall wherever a layer of walls has any tile. */
export function readWalls(
  inspection: Inspection,
  { width, height, tilewidth, tileheight }: TiledMap,
  layers: readonly FoundLayer[],
): string[] {
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => '.'));
  const wallLayers = layers.filter(({ layer, isWalls }) => isWalls && layer.type === 'tilelayer');
  if (!wallLayers.length) {
    inspection.problem(['layers'], 'no tile layer is named "walls". Add one, even if it is empty');
  }

  for (const found of wallLayers) {
    const across = found.offset.x / tilewidth;
    const down = found.offset.y / tileheight;
    if (!Number.isInteger(across) || !Number.isInteger(down)) {
      inspection.problem(found.path, 'walls that are offset by part of a tile are not supported');
      continue;
    }
    const tileIds = decode(inspection, found, width * height);
    if (!tileIds) continue;
    if (tileIds.length !== width * height) {
      const message = `has too ${tileIds.length < width * height ? 'few' : 'many'} tiles for a map of ${width} by ${height}`;
      inspection.problem([...found.path, 'data'], message);
      continue;
    }
    tileIds.forEach((tileId, tile) => {
      const row = rows[Math.floor(tile / width) + down];
      const column = (tile % width) + across;
      if (tileId & WITHOUT_FLIPS && row?.[column]) row[column] = '#';
    });
  }
  return rows.map((row) => row.join(''));
}
