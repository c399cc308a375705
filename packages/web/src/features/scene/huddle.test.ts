import { expect, test } from 'vitest';
import { gap } from './easing.ts';
import { huddle, spread } from './huddle.ts';

test('those on one spot are drawn apart, and whoever is first or alone stays put', () => {
  const place = huddle();
  const spot = { x: 10, y: 20 };
  const drawn = Array.from({ length: 15 }, () => place(spot));
  expect(drawn[0]).toEqual(spot);
  expect(place({ x: 10.5, y: 20 })).toEqual({ x: 10.5, y: 20 });
  const gaps = drawn.flatMap((a, index) => drawn.slice(0, index).map((b) => gap(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});

test('a box is drawn beside another on its spot, but a door, a vehicle and a load stay put', () => {
  const spot = { x: 10, y: 20 };
  const drawn = spread([
    { ...spot, shape: 'box' },
    { ...spot, shape: 'box' },
    { ...spot, shape: 'door' },
    { ...spot, shape: 'vehicle' },
    { ...spot, shape: 'box', carrierId: 'ada' },
  ]);
  expect(drawn.map((thing) => gap(thing, spot) > 1)).toEqual([false, true, false, false, false]);
});

test('however many things share a spot, each is drawn close to it', () => {
  const spot = { x: 10, y: 20 };
  const drawn = spread(Array.from({ length: 20 }, () => ({ ...spot, shape: 'box' })));
  expect(Math.max(...drawn.map((thing) => gap(thing, spot)))).toBeCloseTo(1.5);
});
