import type { Point } from '@applejack/world/contract';
import type { Box } from './apart.ts';

const STEP_PIXELS = 4;

type Size = Pick<Box, 'width' | 'height'>;

/** The box of this size whose middle is at a point. */
export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** Whether a box is all on the screen, and under none of the others. */
export function isFree(box: Box, screen: Size, taken: readonly Box[]): boolean {
  const [right, bottom] = [box.left + box.width, box.top + box.height];
  if (box.left < 0 || box.top < 0 || right > screen.width || bottom > screen.height) return false;
  return !taken.some(
    ({ left, top, width, height }) =>
      left < right && box.left < left + width && top < bottom && box.top < top + height,
  );
}

/** Going from the middle of the screen towards a point, the last spot before the edge or a taken box. */
export function lastFreeSpot(to: Point, size: Size, screen: Size, taken: readonly Box[]): Point {
  const middle = { x: screen.width / 2, y: screen.height / 2 };
  const length = Math.hypot(to.x - middle.x, to.y - middle.y);
  let spot = middle;
  for (let gone = STEP_PIXELS; gone <= length; gone += STEP_PIXELS) {
    const share = gone / length;
    const next = {
      x: middle.x + (to.x - middle.x) * share,
      y: middle.y + (to.y - middle.y) * share,
    };
    if (!isFree(boxAround(next, size), screen, taken)) break;
    spot = next;
  }
  return spot;
}
