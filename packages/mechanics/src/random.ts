import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Where chance comes from. Core's `Random` service is one. */
export interface RandomSource {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
}

/** A source that gives the same numbers for the same 32-bit seed. It is not fit for secrets. */
export function seededRandom(seed: number): RandomSource {
  const generator = xoroshiro128plus(seed);
  // The first numbers of nearby seeds are alike until the state has been mixed.
  generator.jump();
  return { int: (min, max) => uniformInt(generator, min, max) };
}
