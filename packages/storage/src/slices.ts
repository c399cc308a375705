/** Small enough that neither the tick nor the next group waits long for one. */
const ROWS_A_WRITE = 500;
/** In characters or bytes, whichever is at hand. Far below what a string or a statement can hold. */
export const SLICE_SIZE = 4_000_000;

/** Cuts by count and by size. An item that is larger than a slice gets one of its own. */
export function* slices<T>(
  items: Iterable<T>,
  sizeOf: (item: T) => number,
  length = ROWS_A_WRITE,
): Generator<T[]> {
  let slice: T[] = [];
  let total = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (slice.length && (slice.length === length || total + size > SLICE_SIZE)) {
      yield slice;
      slice = [];
      total = 0;
    }
    slice.push(item);
    total += size;
  }
  if (slice.length) yield slice;
}
