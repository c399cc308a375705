import { unzlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { objects, read, spawn, walls } from './map.fixture.ts';

const sheet = { firstgid: 1, image: 'a.png', tilewidth: 16, tileheight: 16 };
const starter = {
  ...sheet,
  tiles:
    `grass road road-line crossing pavement paving path floor tiles concrete soil crop flowers sand
    wall water tree hedge fence counter furniture machine bars scrap cart`
      .split(/\s+/)
      .map((type, id) => ({ id, type })),
};
const choose = (value) => ({ properties: [{ name: 'art', value }] });
const artOf = (...layers) => read({ tilesets: [sheet], layers }).art;

test.each([
  ['its own tileset', { tilesets: [sheet] }, true],
  ['its own, with classes', { tilesets: [{ ...starter, tiles: starter.tiles.slice(0, 3) }] }, true],
  ["the starter town's", { tilesets: [starter] }, false],
  [
    "the starter town's, and one unused",
    { tilesets: [starter, { ...sheet, firstgid: 99 }] },
    false,
  ],
  ["the starter town's, and its own", { tilesets: [starter, { ...sheet, firstgid: 2 }] }, true],
  ['a tileset with no image', { tilesets: [{ firstgid: 1 }] }, false],
  ['only an image layer', { layers: [{ type: 'imagelayer', image: 'a.png' }] }, true],
  ['a choice of built-in art', { tilesets: [sheet], ...choose('built-in') }, false],
  ['a choice of tilesets', { tilesets: [starter], ...choose('tilesets') }, true],
])('whether a map with %s is drawn from its pictures', (_, fields, expected) => {
  expect(read(fields).art !== undefined).toBe(expected);
});

test("a layer is cropped to its tiles, keeps their flips, and has its groups' look", () => {
  const inner = walls({ name: 'a', opacity: 0.5, offsetx: 3 });
  const group = {
    type: 'group',
    opacity: 0.5,
    offsety: 5,
    tintcolor: '#80ff0000',
    layers: [inner],
  };
  const [layer, ...others] = artOf(group, walls({ visible: false })).below;
  expect(others).toEqual([]);
  expect(layer).toMatchObject({ x: 35, y: 5, columns: 1, opacity: 0.25, tints: ['#ff000080'] });
  const ids = new Uint32Array(unzlibSync(z.util.base64ToUint8Array(layer.data)).slice().buffer);
  expect([...ids]).toEqual([0x80000001, 2]);
});

test.each([
  [{ name: 'Above Player' }, 2],
  [{ name: 'roofs', properties: [{ name: 'above', value: true }] }, 2],
  [{ name: 'over', properties: [{ name: 'above', value: false }] }, 0],
  [{ name: 'overgrowth' }, 0],
])('from a layer with %j up, %d are above the characters', (fields, count) => {
  const { below, above } = artOf(walls(), walls(fields), walls({ name: 'top' }));
  expect([below.length, above.length]).toEqual([3 - count, count]);
});

test('tile objects are drawn from the top down unless their layer says otherwise', () => {
  const layer = objects(
    { gid: 1, x: 0, y: 9 },
    { gid: 2, x: 0, y: 3 },
    { gid: 3, x: 0, y: 0, visible: false },
    spawn,
  );
  const order = (layer) => artOf(layer).below[0].objects.map(({ tile }) => tile);
  expect(order(layer)).toEqual([2, 1]);
  expect(order({ ...layer, draworder: 'index' })).toEqual([1, 2]);
});

test('of a collection, only the images in use are listed, with those of their frames', () => {
  const tiles = ['a', 'b', 'c'].map((name, id) => ({ id, image: `../art/${name}.png` }));
  tiles[0].animation = [{ tileid: 2, duration: 100 }];
  const { art } = read(
    {
      tilesets: [{ firstgid: 1, source: 'sets/a.tsj' }],
      layers: [objects({ gid: 1, x: 0, y: 0 })],
    },
    { 'sets/a.tsj': { tiles } },
  );
  expect(art.images).toEqual([{ url: 'files/art/a.png' }, { url: 'files/art/c.png' }]);
});

test('a missing picture is named, and a map that has none left is drawn from its kinds', () => {
  const [lost, warnings] = [{ ...sheet, firstgid: 2, image: 'missing.png' }, []];
  expect(read({ tilesets: [sheet, lost] }, {}, warnings).art.images).toEqual([
    { url: 'files/a.png' },
    {},
  ]);
  expect(read({ tilesets: [lost] }, {}, warnings).art).toBeUndefined();
  expect(warnings).toEqual([
    expect.stringContaining('no picture "missing.png", so some tiles are not drawn'),
    expect.stringContaining('no picture "missing.png", so the map is drawn without'),
  ]);
});
