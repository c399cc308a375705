import {
  Clock,
  Registries,
  type Registry,
  type Release,
  type ServiceResolver,
} from '@applejack/core';
import { TICK_MS } from '../contract.ts';
import { TickListeners } from '../services.ts';
import type { Motion } from './motion.ts';
import { TICKS_A_ROUND } from './neighbours.ts';

/** Ticks while anyone moves, and for one round after, so that every watcher hears how it ended. */
export class Ticker {
  readonly #clock: Clock;
  readonly #listeners: Registry<() => void>;
  readonly #motion: Motion;
  readonly #afterMotion: (tickCount: number) => void;
  #stop: Release | undefined;
  #count = 0;
  #ticksLeft = 0;

  constructor(services: ServiceResolver, motion: Motion, afterMotion: (tickCount: number) => void) {
    this.#clock = services.getRequiredService(Clock);
    this.#listeners = services.getRequiredService(Registries).open(TickListeners);
    this.#motion = motion;
    this.#afterMotion = afterMotion;
  }

  /** Call it after a commit. Inside a transaction, a rollback would lose the timer. */
  wake(): void {
    const movement = (): void => {
      this.#tick();
    };
    this.#ticksLeft = TICKS_A_ROUND;
    this.#stop ??= this.#clock.every(TICK_MS, movement);
  }

  #tick(): void {
    if (this.#motion.isBusy) this.#ticksLeft = TICKS_A_ROUND;
    this.#motion.advance(++this.#count, this.#ticksLeft === 1);
    this.#afterMotion(this.#count);
    this.#listeners.forEachIsolated((listener) => {
      listener();
    });
    if (--this.#ticksLeft > 0) return;
    this.#stop?.();
    this.#stop = undefined;
  }
}
