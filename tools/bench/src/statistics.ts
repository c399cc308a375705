/** By nearest rank. `share` is from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.max(Math.ceil(values.length * share) - 1, 0)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
