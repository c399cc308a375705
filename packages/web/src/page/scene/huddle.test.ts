import { expect, test } from 'vitest';
import { gap } from './easing.ts';
import { huddle } from './huddle.ts';

test('those on one spot are drawn apart, and whoever is first or alone stays put', () => {
  const place = huddle();
  const spot = { x: 10, y: 20 };
  const drawn = Array.from({ length: 15 }, () => place(spot));
  expect(drawn[0]).toEqual(spot);
  expect(place({ x: 10.5, y: 20 })).toEqual({ x: 10.5, y: 20 });
  const gaps = drawn.flatMap((a, index) => drawn.slice(0, index).map((b) => gap(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});
