/** A label's place on the screen, in pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Any further from its owner, and a label would seem to be another's. */
const MAX_SHIFT_PIXELS = 96;

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/**
 * The function that this returns places labels in turn, each clear of `fixed` and of those before it. It
 * gives how far down to shift one, which is up if it `rises`, or `undefined` if there is no room nearby.
 */
export function apart(fixed: readonly Box[]): (box: Box, rises: boolean) => number | undefined {
  const taken = [...fixed];
  return (box, rises) => {
    for (let { top } = box; Math.abs(top - box.top) <= MAX_SHIFT_PIXELS;) {
      const tried = { ...box, top };
      const other = taken.find((each) => overlap(each, tried));
      if (!other) {
        taken.push(tried);
        return top - box.top;
      }
      top = rises ? other.top - box.height - 1 : other.top + other.height + 1;
    }
    return undefined;
  };
}
