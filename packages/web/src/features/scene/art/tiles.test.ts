import { expect, test } from 'vitest';
import { Tiles, frameAt } from './tiles.ts';

const sheet = { image: 0, tileWidth: 32, tileHeight: 32, margin: 1, spacing: 1 };
const tilesWith = (...frames) =>
  new Tiles(
    {
      tileWidth: 16,
      tileHeight: 16,
      tilesets: [{ firstId: 5, sheet, animations: [{ id: 0, frames }], offset: { x: -3, y: 0 } }],
    },
    [{ width: 100, height: 100 }],
  );

test('a sheet is cut by its margin and spacing, whatever the flips', () => {
  const tiles = tilesWith();
  expect(tiles.get(0x80000000 + 5 + 4).still).toEqual({
    image: 0,
    x: 34,
    y: 34,
    width: 32,
    height: 32,
  });
  expect(tiles.get(0)).toBeUndefined();
  expect(tiles.overhangOf(5)).toBe(19);
});

test.each([
  [0, 34, 100],
  [100, 67, 400],
  [450, 34, 500],
])('at %d ms an animation shows the tile at %d until %d', (nowMs, x, untilMs) => {
  const tile = tilesWith({ id: 1, ms: 100 }, { id: 2, ms: 300 }).get(5);
  expect(frameAt(tile, nowMs)).toMatchObject({ frame: { x }, untilMs });
});

test('an animation that takes no time is still', () => {
  expect(frameAt(tilesWith({ id: 1, ms: 0 }).get(5), 7)).toMatchObject({
    frame: { x: 1 },
    untilMs: Infinity,
  });
});
