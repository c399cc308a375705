import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bootTown } from '../town.fixture.ts';
import { runsUnder } from './coverage.ts';
import { mapWith, objects, read, spawn, walls } from './map.fixture.ts';

const collides = (value) => ({ properties: [{ name: 'collides', type: 'bool', value }] });
const box = (x, y, width, height, more = {}) => ({ x, y, width, height, ...more });
const shaped = (...list) => ({ objectgroup: { objects: list } });
const tilesetOf = (tile, size = 16) => [
  { firstgid: 1, tilewidth: size, tileheight: size, tiles: [{ id: 0, ...tile }] },
];
const ground = (gid = 1, more = {}) =>
  walls({ name: 'ground', data: [0, 0, 0, 0, gid, 0], ...more });
const wallsOf = (tilesets, ...layers) => read({ tilesets, layers }).walls.join('/');

test.each([
  ['collision', { name: 'collision' }],
  ['Collisions, and hidden', { name: 'Collisions', visible: false }],
  ['marked', collides(true)],
])('every tile of a layer that is %s is a wall', (_, fields) => {
  expect(wallsOf([], ground(1, fields))).toBe('.../.#.');
  expect(wallsOf([], { type: 'group', ...fields, layers: [ground()] })).toBe('.../.#.');
});

test.each([
  ['the property', collides(true), {}, '.../.#.'],
  ['the property as text', collides('true'), {}, '.../.#.'],
  ['a small shape', shaped(box(6, 6, 3, 3, { ellipse: true })), {}, '.../.#.'],
  ['a fence along its edge', shaped(box(0, 0, 16, 1)), {}, '.../.#.'],
  ['a shape drawn a little too large', shaped(box(-1, -1, 18, 18)), {}, '.../.#.'],
  ['only a point', shaped(box(8, 8, 0, 0, { point: true })), {}, '.../...'],
  [
    'a shape, and the property off',
    { ...shaped(box(0, 0, 16, 16)), ...collides(false) },
    {},
    '.../...',
  ],
  ['a shape, on a layer with it off', shaped(box(0, 0, 16, 16)), collides(false), '.../...'],
  ['a shape, on a hidden layer', shaped(box(0, 0, 16, 16)), { visible: false }, '.../...'],
])('a tile with %s', (_, tile, layer, expected) => {
  expect(wallsOf(tilesetOf(tile), ground(1, layer))).toBe(expected);
});

test.each([
  [0, '.../..#'],
  [0x80000000, '.../.#.'],
  [0x40000000, '..#/...'],
  [0xa0000000, '.../.#.'],
  [0xe0000000, '.#./...'],
])("a large tile's shape turns with the flags %d", (flags, expected) => {
  expect(wallsOf(tilesetOf(shaped(box(16, 16, 16, 16)), 32), ground(flags + 1))).toBe(expected);
});

test.each([
  ['a rectangle', box(16, 0, 32, 16), '.##/...'],
  ['a turned rectangle', box(16, 0, 32, 16, { rotation: 90 }), '#../#..'],
  [
    'a triangle',
    box(0, 0, 0, 0, {
      polygon: [
        { x: 0, y: 0 },
        { x: 30, y: 0 },
        { x: 0, y: 30 },
      ],
    }),
    '##./#..',
  ],
  [
    'a line',
    box(8, 8, 0, 0, {
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
        { x: 32, y: 16 },
      ],
    }),
    '###/..#',
  ],
  ['a tile object', box(0, 32, 32, 16, { gid: 1 }), '.../##.'],
  ['a zone', box(0, 0, 16, 16, { type: 'zone', name: 'yard' }), '.../...'],
])('%s on a collision layer', (_, object, expected) => {
  expect(wallsOf(tilesetOf({}), { ...objects(object), name: 'collision' })).toBe(expected);
});

test("a tile object blocks what its tile's shapes cover, at its own size", () => {
  const tree = box(16, 32, 32, 32, { gid: 1 });
  expect(wallsOf(tilesetOf(shaped(box(8, 8, 8, 8))), objects(tree))).toBe('.../..#');
});

test('a rectangle on the grid blocks exactly its own cells', () => {
  const [at, size] = [fc.nat(9), fc.integer({ min: 1, max: 9 })];
  fc.assert(
    fc.property(at, at, size, size, (x, y, width, height) => {
      const corners = [
        [x, y],
        [x + width, y],
        [x + width, y + height],
        [x, y + height],
      ];
      const outline = corners.map(([x, y]) => ({ x, y }));
      const runs = runsUnder(outline, box(0, 0, 20, 20), () => undefined);
      expect(runs).toEqual(Array.from({ length: height }, (_, row) => box(x, y + row, width, 1)));
    }),
    { seed: 1 },
  );
});

test('a layer named "walls" decides alone, and the owner hears what it leaves out', () => {
  const warnings = [];
  const layers = [ground(1, { name: 'collision' }), walls(), objects(spawn)];
  expect(read({ layers }, {}, warnings)).toMatchObject({
    walls: ['..#', '..#'],
    ground: ['aab', 'aab'],
  });
  expect(warnings).toEqual([expect.stringContaining('Rename "walls" to "collision"')]);
});

test('a map with no walls and no spawn gets a warning for each', () => {
  const warnings = [];
  expect(read({ layers: [ground()] }, {}, warnings).spawns).toEqual([{ x: 1.5, y: 1.5 }]);
  expect(warnings).toEqual([
    expect.stringContaining('has no walls'),
    expect.stringContaining('has no spawn, so characters appear at 1.5, 1.5'),
  ]);
});

test('with no spawn, characters appear in the middle of the largest open area', async () => {
  const layers = [walls({ data: [0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0] })];
  const { game, whereIs } = await bootTown({
    'map.tmj': mapWith({ width: 12, height: 1, layers }),
  });
  expect(whereIs()).toEqual({ x: 9.5, y: 0.5 });
  await game.stop();
});

test('shapes that would take too long are refused', () => {
  const polygon = Array.from({ length: 30_000 }, (_, x) => ({ x, y: (x % 2) * 8192 }));
  const layers = [{ ...objects(box(0, 0, 0, 0, { polygon })), name: 'collision' }];
  expect(() => read({ width: 512, height: 512, layers })).toThrow('too many or too intricate');
});

test('chunks past the limit are refused before any is unpacked', () => {
  const chunks = Array.from({ length: 257 }, () => box(0, 0, 512, 512, { data: '!' }));
  expect(() => read({ infinite: true, layers: [walls({ chunks })] })).toThrow(
    /^[^\n]*hold too much/,
  );
});
