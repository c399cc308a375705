import type { Signal } from '@applejack/core';
import type { Body, Crowd } from './crowd.ts';
import { distanceBetween } from './terrain.ts';

/** Each tick looks at one of this many shares of the readers, so their views do not run all at once. */
export const TICKS_A_ROUND = 8;

/** Lets views depend on who is within a distance, without running again on every tick. */
export class Neighbours {
  readonly #crowd: Crowd;
  readonly #signal: Signal;
  readonly #metres: number;
  /** Who has read since they were last told of a change, with the crowd's version at that time. */
  readonly #shares = Array.from({ length: TICKS_A_ROUND }, () => new Map<Body, number>());

  constructor(crowd: Crowd, signal: Signal, metres: number) {
    this.#metres = metres;
    this.#crowd = crowd;
    this.#signal = signal;
  }

  /** The nearest others, nearest first. */
  nearest(characterId: string, most: number): Body[] {
    this.#signal.read(characterId);
    const body = this.#crowd.get(characterId);
    if (!body) return [];
    const readers = this.#shareOf(body);
    // The earliest version stays, or a one-off read would hide a change from a watch.
    if (!readers?.has(body)) readers?.set(body, this.#crowd.version);
    return this.#crowd
      .within(body.at, this.#metres)
      .filter((other) => other !== body)
      .map((other) => ({ other, distance: distanceBetween(body.at, other.at) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, most)
      .map(({ other }) => other);
  }

  forget(body: Body): void {
    this.#shareOf(body)?.delete(body);
    this.#signal.changed(body.characterId);
  }

  announce(tickCount: number): void {
    const readers = this.#shares[tickCount % TICKS_A_ROUND] ?? [];
    for (const [body, version] of readers) {
      if (this.#crowd.hasChangedAround(body, version, this.#metres)) this.forget(body);
    }
  }

  #shareOf({ at }: Body): Map<Body, number> | undefined {
    return this.#shares[at.handle % TICKS_A_ROUND];
  }
}
