import { defineService } from '@applejack/core';

/** The town's time of day. It follows the world time, so it stands still while the server is down. */
export interface Daytime {
  /** From 0 to under 24, with a fraction. A view that asks is not run again as it passes. */
  hour(): number;
  /** From dusk until dawn. A view that asks is kept current. */
  isNight(): boolean;
  /** The day goes on from there. Throws a `RangeError` unless it is from 0 to under 24. */
  set(hour: number): void;
}
export const Daytime = defineService<Daytime>('Daytime');
