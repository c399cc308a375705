import { Timings } from './timings.ts';

/** What all the bots have seen. */
export class Tally {
  readonly latencies = new Timings();
  /** By command. */
  readonly done = new Map<string, number>();
  /** By code. */
  readonly refusals = new Map<string, number>();
  bytesReceived = 0;
  /** Bots whose socket closed before the end. */
  dropped = 0;
  /** Commands that have no answer yet. */
  waiting = 0;

  count(counts: Map<string, number>, key: string): void {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
}
