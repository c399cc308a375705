import { expect, test } from 'vitest';
import { read, shop, spawn, withObject } from './map.fixture.ts';

const others = [
  { ...shop, id: 7 },
  { ...spawn, id: 8 },
  { id: 9, name: 'note', x: 0, y: 0 },
];
const readDoor = (property: object) =>
  read(withObject({ ...shop, name: 'gate', type: 'door', properties: [property] }, ...others));
const item = (type: string, value: unknown) => ({ type, value });

test.each([
  [item('bool', false), false],
  [item('object', 7), 'shop'],
  [item('object', 0), ''],
  [item('object', 9), 9],
  [{ ...item('int', 2), propertytype: 'Size' }, 2],
  [
    { ...item('class', { depth: 9, lid: {} }), propertytype: 'Well' },
    { depth: 9, lid: {} },
  ],
  [item('list', [item('object', 7), item('list', [item('int', 1)])]), ['shop', [1]]],
  [item('class', { stock: [item('string', 'apple')] }), { stock: ['apple'] }],
])('the property %j gives %j', (saved, value) => {
  expect(readDoor({ name: 'extra', ...saved })).toHaveProperty('doors.0.properties', {
    extra: value,
  });
});

test.each([8, 9])("a door's place cannot be object %i, which is none", (id) => {
  expect(() => readDoor({ name: 'place', ...item('object', id) })).toThrow(
    `properties[0].value: "place" points at object ${id}, which is no place`,
  );
});

test("an enum's number is not taken for its value", () => {
  const second = { ...item('int', 1), propertytype: 'Choice' };
  const complaint = 'is saved as a number of the enum Choice';
  expect(() => readDoor({ name: 'job', ...second })).toThrow(`"job" ${complaint}`);
  expect(() => read({ properties: [{ name: 'metresPerTile', ...second }] })).toThrow(complaint);
  expect(readDoor({ name: 'job', ...second, ...item('string', 'police') })).toMatchObject({
    doors: [{ job: 'police' }],
  });
});

test.each([
  withObject({ ...shop, properties: { label: 'Shop' } }),
  { tilesets: [{ firstgid: 1, tiles: { 0: { type: 'tree' } } }] },
])('the format of Tiled 1.1 is refused by name (%#)', (fields) => {
  expect(() => read(fields)).toThrow('is in the format of Tiled 1.1');
});
