import { Clock, type Registry, type Release } from '@applejack/core';
import { TICK_MS } from '../../contract.ts';
import { TickListeners } from '../../services.ts';
import type { Deps } from '../deps.ts';
import type { Motion } from './motion.ts';
import { TICKS_A_ROUND } from './neighbours.ts';

/** Ticks while anyone moves, and for one round after, so that every watcher hears how it ended. */
export class Ticker {
  readonly #clock: Clock;
  readonly #listeners: Registry<(dueAtMs: number) => void>;
  readonly #motion: Motion;
  readonly #afterMotion: (tickCount: number) => void;
  #stop: Release | undefined;
  #count = 0;
  #ticksLeft = 0;
  #dueAtMs = 0;

  constructor(deps: Deps, motion: Motion, afterMotion: (tickCount: number) => void) {
    const { clock, registries } = deps;
    this.#clock = clock;
    this.#listeners = registries.open(TickListeners);
    this.#motion = motion;
    this.#afterMotion = afterMotion;
  }

  /** Call it after a commit. Inside a transaction, a rollback would lose the timer. */
  wake(): void {
    const movement = (): void => {
      this.#tick();
    };
    this.#ticksLeft = TICKS_A_ROUND;
    if (this.#stop) return;
    this.#dueAtMs = this.#clock.now() + TICK_MS;
    this.#stop = this.#clock.every(TICK_MS, movement);
  }

  #tick(): void {
    const dueAtMs = this.#dueAtMs;
    const missedTicks = Math.max(0, Math.floor((this.#clock.now() - dueAtMs) / TICK_MS));
    this.#dueAtMs += (missedTicks + 1) * TICK_MS;
    if (this.#motion.isBusy) this.#ticksLeft = TICKS_A_ROUND;
    this.#motion.advance(++this.#count, this.#ticksLeft === 1);
    this.#afterMotion(this.#count);
    this.#listeners.forEachIsolated((listener) => {
      listener(dueAtMs);
    });
    if (--this.#ticksLeft > 0) return;
    this.#stop?.();
    this.#stop = undefined;
  }
}
