import type { Area, Point } from '../space/points.ts';
import type { Outline } from './outlines.ts';

/** Shapes are drawn by hand, so one may reach this far into a cell without blocking it. */
const LEEWAY = 0.25;
/** Keeps a shape that ends on a line of the grid, give or take rounding, out of the next cell. */
const HAIR = 1e-6;

/** Where an outline is, from left to right, between two heights. Stretches may overlap. */
function stretchesOf(outline: Outline, top: number, bottom: number): [number, number][] {
  const middle = (top + bottom) / 2;
  const stretches: [number, number][] = [];
  const crossings: number[] = [];
  outline.forEach((to, index) => {
    const from = outline.at(index - 1) ?? to;
    if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) return;
    const xAt = (y: number): number => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
    const clipped = ({ x, y }: Point): number =>
      y < top ? xAt(top) : y > bottom ? xAt(bottom) : x;
    const ends = [clipped(from), clipped(to)];
    stretches.push([Math.min(...ends), Math.max(...ends)]);
    if (from.y < middle !== to.y < middle) crossings.push(xAt(middle));
  });
  crossings
    .sort((a, b) => a - b)
    .forEach((x, index) => {
      if (index % 2) stretches.push([crossings[index - 1] ?? x, x]);
    });
  return stretches;
}

/**
 * The runs of cells within `bounds` that an outline blocks, each one row high. The outline is in
 * tiles. `spend` hears of the work before it is done.
 */
export function runsUnder(outline: Outline, bounds: Area, spend: (steps: number) => void): Area[] {
  const rangeOf = (axis: 'x' | 'y'): [number, number] => [
    outline.reduce((least, point) => Math.min(least, point[axis]), Infinity),
    outline.reduce((most, point) => Math.max(most, point[axis]), -Infinity),
  ];
  const [[left, right], [top, bottom]] = [rangeOf('x'), rangeOf('y')];
  const firstRow = Math.max(bounds.y, Math.floor(top));
  const lastRow = Math.min(bounds.y + bounds.height - 1, Math.floor(bottom));
  spend(outline.length * Math.max(1, lastRow - firstRow + 1));

  function runsWith(across: number, down: number): Area[] {
    const runs: Area[] = [];
    for (let y = firstRow; y <= lastRow; y++) {
      for (const [from, to] of stretchesOf(outline, y + down, y + 1 - down - HAIR)) {
        const x = Math.max(bounds.x, Math.floor(from + across));
        const end = Math.min(bounds.x + bounds.width, Math.floor(to - across) + 1);
        if (end > x) runs.push({ x, y, width: end - x, height: 1 });
      }
    }
    return runs;
  }
  // A thin shape, such as a fence along the edge of a cell, gets less leeway. A line gets none.
  const leewayFor = (size: number): number => (outline.length > 2 ? Math.min(LEEWAY, size / 4) : 0);
  const runs = runsWith(leewayFor(right - left), leewayFor(bottom - top));
  return runs.length ? runs : runsWith(HAIR, HAIR);
}
