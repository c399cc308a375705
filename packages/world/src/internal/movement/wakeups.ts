import type { Signal } from '@applejack/core';
import type { Deps } from '../deps.ts';

const BEAT_MS = 500;

/** Lets a view run again at a world time, which it cannot otherwise depend on. */
export class Wakeups {
  readonly #signal: Signal;
  readonly #beats = new Set<number>();

  constructor({ views }: Deps) {
    this.#signal = views.signal();
  }

  /** The view that calls it runs again then, or up to a second later. */
  at(atMs: number): void {
    if (!Number.isFinite(atMs)) return;
    const beat = Math.ceil(atMs / BEAT_MS);
    this.#beats.add(beat);
    this.#signal.read(beat);
  }

  start({ clock }: Deps): void {
    clock.every(BEAT_MS, () => {
      for (const beat of this.#beats) {
        if (beat * BEAT_MS > clock.now()) continue;
        this.#beats.delete(beat);
        this.#signal.changed(beat);
      }
    });
  }
}
