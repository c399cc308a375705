import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Random } from '../api/random.ts';
import type { Host } from '../values/ports.ts';

function seeded(host: Host): RandomGenerator {
  // The low bit keeps the state from being all zeros, which would repeat for ever.
  return xoroshiro128plusFromState([1, 0, 0, 0].map((lowBit) => host.entropy() | lowBit));
}

const PART_LENGTH = 9;
const PART_RANGE = 36 ** PART_LENGTH;

/** Ids are a time and a number that starts anywhere each millisecond and then counts up. */
export class Ids {
  readonly #host: Host;
  readonly #generator: RandomGenerator;
  #timeMs = -1;
  #serial = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#generator = seeded(host);
  }

  next(): string {
    const timeMs = this.#host.clock.realMs();
    if (timeMs > this.#timeMs) {
      this.#timeMs = timeMs;
      this.#serial = uniformInt(this.#generator, 0, PART_RANGE / 2);
    }
    const parts = [this.#timeMs, this.#serial++];
    return parts.map((part) => part.toString(36).padStart(PART_LENGTH, '0')).join('');
  }
}

/** Rolls have a generator of its own, so the ids that players see say nothing of the next roll. */
export function createRandom(host: Host, ids: Ids): Random {
  const generator = seeded(host);
  const int = (min: number, max: number): number => {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(
        `random.int needs two whole numbers in order, but got ${min} and ${max}.`,
      );
    }
    return uniformInt(generator, min, max);
  };
  return {
    int,
    float: () => uniformFloat64(generator),
    id: () => ids.next(),
    pick<T>(choices: readonly T[]): T {
      const choice = choices[int(0, Math.max(choices.length - 1, 0))];
      if (choice === undefined) throw new RangeError('random.pick needs something to choose from.');
      return choice;
    },
  };
}
