import type { Signal } from '@applejack/core';
import type { Body, BodyIndex } from './body-index.ts';

/** Each tick looks at one of this many shares of the readers, so their views do not run all at once. */
export const TICKS_A_ROUND = 8;

interface Reading {
  /** The index's version at that time. */
  readonly version: number;
  readonly wasAlone: boolean;
  readonly metres: number;
}

/** Lets views depend on who is within a distance, without running again on every tick. */
export class Neighbours {
  readonly #bodyIndex: BodyIndex;
  readonly #signal: Signal;

  /** Who has read since they were last told of a change. */
  readonly #shares = Array.from({ length: TICKS_A_ROUND }, () => new Map<Body, Reading>());

  constructor(bodyIndex: BodyIndex, signal: Signal) {
    this.#bodyIndex = bodyIndex;
    this.#signal = signal;
  }

  /** The nearest others, nearest first. `most` is 1 or more. */
  nearest(characterId: string, most: number, metres: number): Body[] {
    this.#signal.read(characterId);
    const body = this.#bodyIndex.get(characterId);
    if (!body) return [];
    const readers = this.#shareOf(body);
    const near = this.#bodyIndex.nearest(body, most, metres);
    const earlier = readers?.get(body);
    // The earliest version stays, or a one-off read would hide a change from a watch.
    readers?.set(body, {
      version: earlier?.version ?? this.#bodyIndex.version,
      wasAlone: !near.length && earlier?.wasAlone !== false,
      metres: Math.max(metres, earlier?.metres ?? 0),
    });
    return near;
  }

  forget(body: Body): void {
    this.#shareOf(body)?.delete(body);
    this.#signal.changed(body.characterId);
  }

  announce(tickCount: number): void {
    const readers = this.#shares[tickCount % TICKS_A_ROUND] ?? [];
    for (const [body, { version, wasAlone, metres }] of readers) {
      if (!this.#bodyIndex.hasChangedAround(body, version, metres)) continue;
      if (!wasAlone || this.#bodyIndex.nearest(body, 1, metres).length) this.forget(body);
    }
  }

  #shareOf({ at }: Body): Map<Body, Reading> | undefined {
    return this.#shares[at.handle % TICKS_A_ROUND];
  }
}
