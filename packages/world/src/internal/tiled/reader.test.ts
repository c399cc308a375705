import { BadInput, Content } from '@applejack/core';
import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { MapKind, MapView } from '../../index.ts';
import { bootTown } from '../town.fixture.ts';
import {
  TILES,
  mapWith,
  objects,
  read,
  shop,
  spawn,
  walls,
  withObject,
  withWalls,
} from './map.fixture.ts';

const bytes = new Uint8Array(Uint32Array.from(TILES).buffer);
const base64 = z.util.uint8ArrayToBase64;

test('a town boots from a map and its tileset', async () => {
  const { game, ada, whereIs } = await bootTown({
    'map.tmj': mapWith({
      properties: [{ name: 'metresPerTile', type: 'float', value: 2 }],
      tilesets: [{ firstgid: 1, source: 'town.tsj' }],
    }),
    'town.tsj': { type: 'tileset', name: 'town' },
  });
  expect(await ada.view(MapView)).toEqual({
    space: 'map',
    width: 6,
    height: 4,
    tileSize: 2,
    walls: ['..#', '..#'],
    ground: ['aab', 'aab'],
    legend: { a: 'grass', b: 'wall' },
    buildings: [],
    doors: [],
    places: [{ name: 'shop', kind: 'place', label: 'shop', x: 0, y: 2, width: 4, height: 2 }],
  });
  expect(whereIs()).toEqual({ x: 1, y: 1 });
  await game.stop();
});

test('a map that names itself is for instances, beside the town', async () => {
  const properties = [{ name: 'instanceMap', type: 'string', value: 'flats.flat' }];
  const { game } = await bootTown({ 'map.tmj': mapWith(), 'flat.tmj': mapWith({ properties }) });
  const maps = game.service(Content).open(MapKind).all();
  expect(maps.map(({ id }) => id)).toEqual(['flats.flat', 'town']);
  await game.stop();
});

test('a second map is refused', async () => {
  await expect(bootTown({ 'a.tmj': mapWith(), 'b.json': mapWith() })).rejects.toThrow(
    'b.json: "town" is already defined in a.tmj',
  );
});

test.each([
  ['', bytes],
  ['zlib', zlibSync(bytes)],
  ['gzip', gzipSync(bytes)],
])('base64 with the compression "%s" gives the same walls', (compression, packed) => {
  const layer = { encoding: 'base64', compression, data: base64(packed) };
  expect(read(withWalls(layer))).toMatchObject({ walls: ['..#', '..#'] });
});

test('groups pass on their offsets and their name, and a class may be saved either way', () => {
  const label = [{ name: 'label', type: 'string', value: 'The shop' }];
  const place = { ...shop, type: undefined, class: 'place', properties: label };
  const inner = { ...objects(place, { x: 0, y: 0, gid: 1 }), offsetx: 8 };
  const layers = [
    { type: 'group', name: 'walls', offsetx: -16, layers: [walls({ name: 'fences' })] },
    walls({ name: 'ground' }),
    { type: 'group', offsetx: 8, offsety: -16, layers: [{ type: 'group', layers: [inner] }] },
    { type: 'imagelayer', image: 'sky.png' },
    objects(spawn),
  ];
  expect(read({ layers })).toMatchObject({
    walls: ['.#.', '.#.'],
    places: [{ label: 'The shop', x: 1, y: 0, width: 2, height: 1 }],
  });
});

const endless = base64(zlibSync(new Uint8Array(100_000)));

test.each([
  [
    { tilesets: [{ firstgid: 1, source: 'a.tsj' }] },
    '3: tilesets[0].source: there is no file "a.tsj"',
  ],
  [
    {
      infinite: true,
      ...withWalls({ chunks: [{ x: 512, y: 0, width: 3, height: 2, data: TILES }] }),
    },
    '1: layers: maps of more than 512',
  ],
  [
    withObject({ ...shop, type: 'door', x: 32, width: 16 }),
    '4: layers[1].objects[1]: "shop" is all wall',
  ],
  [
    withObject({ ...shop, type: 'door', properties: [{ name: 'place', value: 'bank' }] }),
    '4: layers[1].objects[1]: "shop" leads to "bank", which is no place',
  ],
  [
    withObject({ ...spawn, type: 'prison', x: 40 }),
    '4: layers[1].objects[1]: the prison point is in a wall',
  ],
  [
    { orientation: 'isometric' },
    '1: orientation: only orthogonal maps are supported, and this one is "isometric"',
  ],
  [{ width: 513 }, '1: width: maps of more than 512 tiles a side'],
  [{ properties: [{ name: 'metresPerTile', value: 0 }] }, '3: properties[0].value'],
  [{ layers: [walls({ data: [1, 1, 1, 1, 1, 1] })] }, '1: layers: the map has no spawn'],
  [withWalls({ data: 'AAAA', compression: 'zstd' }), '3: layers[0].compression: zstd compression'],
  [withWalls({ data: '!!', compression: 'zlib' }), '3: layers[0].data: is not valid zlib data'],
  [withWalls({ data: endless, compression: 'zlib' }), '3: layers[0].data: has too many tiles'],
  [withWalls({ data: [0] }), '3: layers[0].data: has too few tiles for a map of 3 by 2'],
  [withWalls({ offsetx: 3 }), '2: layers[0]: walls that are offset by part of a tile'],
  [withObject({ ...shop, rotation: 45 }), '4: layers[1].objects[1]: a rotated object is not'],
  [withObject({ ...shop, polygon: [] }), '4: layers[1].objects[1]: a polygon is not supported'],
  [withObject({ ...shop, name: '' }), '5: layers[1].objects[1].name: a name is'],
  [withObject({ ...shop, x: 900 }), '4: layers[1].objects[1]: "shop" has no open ground'],
  [withObject({ ...spawn, x: 40 }), '4: layers[1].objects[1]: the spawn is in a wall'],
  [
    withObject({ template: 'a.tx', x: 0, y: 0 }),
    '5: layers[1].objects[1].template: there is no file "a.tx"',
  ],
])('refusal %# names the file, the line and the cause', (fields, message) => {
  expect(() => read(fields)).toThrow(BadInput);
  expect(() => read(fields)).toThrow(`map.tmj:${message}`);
});

test('every problem in a map is reported at once', () => {
  const layers = [walls({ data: [] }), objects(spawn, shop, shop)];
  expect(() => read({ layers })).toThrow(/too few tiles.*\n.*already a place "shop"/);
});
