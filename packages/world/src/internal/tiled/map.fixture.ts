import type { Path } from '@applejack/core';
import { tiledReader } from './reader.ts';

const FLIPPED = 0x80000000;
export const TILES = [0, 0, FLIPPED + 1, FLIPPED, 0x10000000, 2];

export const spawn = { type: 'spawn', point: true, x: 8, y: 8 };
export const shop = { type: 'place', name: 'shop', x: 0, y: 16, width: 32, height: 16 };
export const walls = (fields = {}): object => ({
  type: 'tilelayer',
  name: 'Walls',
  data: TILES,
  ...fields,
});
export const objects = (...list: object[]): object => ({
  type: 'objectgroup',
  name: 'things',
  objects: list,
});

export function mapWith(fields = {}): object {
  const size = { width: 3, height: 2, tilewidth: 16, tileheight: 16 };
  const layers = [walls(), objects(spawn, shop)];
  return { type: 'map', orientation: 'orthogonal', infinite: false, ...size, layers, ...fields };
}
export const withWalls = (fields: object): object => ({ layers: [walls(fields), objects(spawn)] });
export const withObject = (...list: object[]): object => ({
  layers: [walls(), objects(spawn, ...list)],
});

/** The line of a part is the length of its path, which shows that the right part was asked for. */
export function read(
  fields: object,
  files: Record<string, object | string> = {},
  warnings: string[] = [],
): unknown {
  const lineOf = (path: Path): number => path.length;
  const siblings = Object.entries(files).map(([file, value]) => ({ file, value, lineOf }));
  return tiledReader.read(
    { file: 'map.tmj', value: mapWith(fields), lineOf },
    siblings,
    contextWith(warnings),
  ).town;
}

/** Every picture is there, but for one named `missing.png`. */
export function contextWith(warnings: string[] = []): Parameters<typeof tiledReader.read>[2] {
  return {
    urlOf: (file) => (file === 'missing.png' ? undefined : `files/${file}`),
    warn: ({ message }) => warnings.push(message),
  };
}
