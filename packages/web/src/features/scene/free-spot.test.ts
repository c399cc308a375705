import { expect, test } from 'vitest';
import { lastFreeSpot } from './free-spot.ts';

const [size, screen] = [
  { width: 80, height: 40 },
  { width: 800, height: 600 },
];

test('a pointer to what is out of view stops at the edge, or short of a card', () => {
  const east = { x: 5000, y: 300 };
  expect(lastFreeSpot(east, size, screen, []).x).toBeCloseTo(760, -1);
  const card = { left: 600, top: 0, width: 200, height: 600 };
  expect(lastFreeSpot(east, size, screen, [card]).x).toBeCloseTo(560, -1);
  expect(lastFreeSpot({ x: 400, y: -900 }, size, screen, [card]).y).toBeCloseTo(20, -1);
});
