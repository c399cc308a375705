import { expect, test } from 'vitest';
import { apart } from './apart.ts';

const box = (left, top) => ({ left, top, width: 60, height: 20 });

test('a label moves only as far as it must, the way that it was told to', () => {
  const place = apart([box(0, 0)]);
  expect(place(box(60, 0), true)).toBe(0);
  expect(place(box(30, 5), true)).toBe(-26);
  expect(place(box(30, 5), true)).toBe(-47);
  expect(place(box(30, 5), false)).toBe(16);
});

test('in a crowd, the last labels are left out', () => {
  const place = apart([]);
  const shifts = Array.from({ length: 7 }, () => place(box(0, 0), false));
  expect(shifts).toEqual([0, 21, 42, 63, 84, undefined, undefined]);
});
