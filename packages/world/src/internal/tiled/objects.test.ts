import { expect, test } from 'vitest';
import { read, shop, spawn, withObject } from './map.fixture.ts';

const template = (object: object, fields = {}) => ({ type: 'template', object, ...fields });
const tileOf = (type: string) => ({ type: 'tileset', tiles: [{ id: 0, type }] });
const instance = { template: 'templates/a.tj', x: 0, y: 16 };

/** The map's tile 1 is from one tileset, and the template's tile 1 from another. */
function readTileTemplate(classes: { map: string; template: string }, own = {}) {
  const tileset = { firstgid: 1, source: '../tiles/b.tsj' };
  const tilesets = [
    { firstgid: 1, source: 'tiles/a.tsj' },
    { firstgid: 9, source: 'tiles/b.tsj' },
  ];
  return read(
    { tilesets, ...withObject({ ...instance, ...own }) },
    {
      'templates/a.tj': template({ gid: 0x80000001, width: 16, height: 16 }, { tileset }),
      'tiles/a.tsj': tileOf(classes.map),
      'tiles/b.tsj': tileOf(classes.template),
    },
  );
}

test("a template's tile is not taken for the map's tile of that number", () => {
  expect(readTileTemplate({ map: 'door', template: 'tree' })).toMatchObject({ doors: [] });
});

test("a template has its tile's class, so a door that is a tile is refused and not left out", () => {
  expect(() => readTileTemplate({ map: 'tree', template: 'door' })).toThrow(
    'objects[1]: a tile object is not supported as a door',
  );
});

test("an instance's own tile is one of the map's", () => {
  expect(() => readTileTemplate({ map: 'door', template: 'tree' }, { gid: 1 })).toThrow(
    'a tile object is not supported as a door',
  );
  expect(readTileTemplate({ map: 'tree', template: 'door' }, { gid: 1 })).toMatchObject({
    doors: [],
  });
});

test.each([
  [
    { name: '', type: '', width: 0, height: 8 },
    { places: [{ name: 'shop', width: 2, height: 1 }] },
  ],
  [{ class: '' }, { places: [{ name: 'shop' }] }],
  [
    { class: 'zone', name: 'yard' },
    { places: [], zones: [{ name: 'yard' }] },
  ],
  [{ width: 8, height: 8 }, { places: [{ width: 0.5, height: 0.5 }] }],
])("an instance with %j has the template's values for what is empty", (own, town) => {
  const files = { 'templates/a.tj': template({ ...shop, x: undefined, y: undefined }) };
  expect(read(withObject({ ...instance, ...own }), files)).toMatchObject(town);
});

test("an instance's own shape and rotation stand in for the template's", () => {
  const readWith = (base: object, own: object) => () =>
    read(withObject({ ...instance, ...own }), { 'templates/a.tj': template({ ...shop, ...base }) });
  expect(readWith({ ellipse: true }, {})).toThrow('an ellipse is not supported');
  expect(readWith({ point: true }, { capsule: true })).toThrow('a capsule is not supported');
  expect(readWith({ ellipse: true }, { point: true })()).toMatchObject({ places: [{ width: 0 }] });
  expect(readWith({ rotation: 90 }, {})).toThrow('a rotated object is not supported');
  expect(readWith({ rotation: 90 }, { rotation: 0 })()).toMatchObject({ places: [{ width: 2 }] });
});

test("a template's problem is reported once, in its own file", () => {
  const files = { 'templates/a.tj': template({ width: 'wide' }) };
  expect(() => read(withObject(instance, instance), files)).toThrow(
    /^templates\/a.tj:2: object.width: [^\n]*$/,
  );
});

test.each([{ rotation: 90 }, { width: 32, height: 32 }])('a point with %j stays put', (fields) => {
  expect(read(withObject({ ...spawn, ...fields, type: 'prison' }))).toMatchObject({
    prisonPoints: [{ x: 0.5, y: 0.5 }],
  });
});

test('a negative size is refused only in an object that counts', () => {
  const backwards = { ...shop, width: -8 };
  expect(read(withObject({ ...backwards, type: 'note' }))).toMatchObject({ places: [] });
  expect(() => read(withObject(backwards))).toThrow('a rectangle of negative size is not');
});
