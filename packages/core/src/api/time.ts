import type { z } from 'zod';
import type { Frozen } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';

/** A kind of deadline that is stored, and so outlasts restarts and reloads. */
export interface TimerDefinition<S extends z.ZodType = z.ZodType> {
  readonly name: string;
  readonly payload: S;
}

/** Defines a kind of stored deadline, for `clock.handle` and `clock.schedule`. */
export function defineTimer<S extends z.ZodType>(
  definition: TimerDefinition<S>,
): TimerDefinition<S> {
  return Object.freeze({ ...definition });
}

/** When a stored timer fires, and what its handler is given. */
export interface Deadline<P> {
  /** Scheduling a key again moves its deadline. Without one, each deadline gets a new key. */
  readonly key?: string;
  readonly afterMs: number;
  readonly payload: P;
}

/** Time and timers. Each timer runs in a transaction, and one set inside a transaction waits for its commit. */
export interface Clock {
  /** World time in milliseconds. It stands still while the server is down, and within a transaction. */
  now(): number;
  /** Milliseconds since the Unix epoch, for bans and calendars. */
  realNow(): number;
  /** Runs once the town's plugins have started too, and before anyone is served. In a running town, it runs now. */
  afterStart(run: () => void): void;
  /** Runs once, unless the caller is shut down first. */
  after(delayMs: number, run: () => unknown): Release;
  /** Runs until released or the caller is shut down. A beat that is missed is skipped. */
  every(intervalMs: number, run: () => unknown): Release;
  /**
   * A `Refusal` from the handler rolls it back, and drops the deadline with a warning. After any other
   * throw, or a refusal that `isTemporary`, it is retried with back-off until it succeeds.
   */
  handle<S extends z.ZodType>(
    timer: TimerDefinition<S>,
    handler: (payload: Frozen<z.output<S>>) => void,
  ): Release;
  /** Stores a deadline, and returns its key. */
  schedule<S extends z.ZodType>(
    timer: TimerDefinition<S>,
    deadline: Deadline<Frozen<z.input<S>>>,
  ): string;
  /** Returns whether there was such a deadline. */
  cancel(timer: TimerDefinition, key: string): boolean;
  /** The world time of a stored deadline. */
  dueAt(timer: TimerDefinition, key: string): number | undefined;
}
export const Clock = defineService<Clock>('Clock');
