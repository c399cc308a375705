import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The source of every choice in a run, so that its seed replays it. */
export class Chance {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    // The first numbers of a small seed are poorly mixed.
    this.#generator.jump();
  }

  int(min: number, max: number): number {
    return uniformInt(this.#generator, min, max);
  }

  oneIn(count: number): boolean {
    return this.int(1, count) === 1;
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices.length ? choices[this.int(0, choices.length - 1)] : undefined;
  }

  shuffled<T>(choices: readonly T[]): T[] {
    const left = [...choices];
    return choices.flatMap(() => left.splice(this.int(0, left.length - 1), 1));
  }
}
