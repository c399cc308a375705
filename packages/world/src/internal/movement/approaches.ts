import type { Signal } from '@applejack/core';
import type { Point } from '../space/points.ts';

/** Lets a view run again when a character comes near something, and not at each step on the way. */
export class Approaches {
  readonly #signal: Signal;
  /** By character, and then by the signal's key. */
  readonly #awaited = new Map<string, Map<string, (at: Point) => boolean>>();

  constructor(signal: Signal) {
    this.#signal = signal;
  }

  /** A later test for the same `what` replaces the earlier, so the two must mean the same. */
  await(characterId: string, what: string, isNear: (at: Point) => boolean): void {
    const key = `${characterId} ${what}`;
    this.#signal.read(key);
    const tests = this.#awaited.get(characterId);
    if (tests) tests.set(key, isNear);
    else this.#awaited.set(characterId, new Map([[key, isNear]]));
  }

  check(characterId: string, at: Point): void {
    this.#awaited.get(characterId)?.forEach((isNear, key, tests) => {
      if (isNear(at) && tests.delete(key)) this.#signal.changed(key);
    });
  }

  /** Runs all that waits for a character again. What nobody watches any more is gone with that. */
  end(characterId: string): void {
    const tests = this.#awaited.get(characterId);
    this.#awaited.delete(characterId);
    for (const key of tests?.keys() ?? []) this.#signal.changed(key);
  }
}
