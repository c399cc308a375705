/** Small enough that neither the tick nor the next group waits long for one. */
const ROWS_A_WRITE = 500;

export function* slices<T>(items: readonly T[], length = ROWS_A_WRITE): Generator<T[]> {
  for (let start = 0; start < items.length; start += length)
    yield items.slice(start, start + length);
}
