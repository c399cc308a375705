import type { Bench } from './bench.ts';
import type { Sample } from './task.ts';

/** One way of doing a case's work. */
export interface Side {
  readonly label: string;
  readonly measure: (bench: Bench, size: number) => Promise<Sample>;
}

/** The medians of a case at one size. */
export interface Comparison {
  readonly size: number;
  readonly ours: Sample;
  /** The best of the peers. */
  readonly peer: Sample | undefined;
  /** Ours divided by the peer's. */
  readonly ratio: number | undefined;
  /** Every side but ours, by label. */
  readonly others: ReadonlyMap<string, Sample>;
}

export interface Case {
  readonly id: string;
  /** Of each sample's `value`. */
  readonly unit: string;
  readonly isMoreBetter?: boolean;
  readonly size: number;
  /** What `size` counts. */
  readonly counts: string;
  /** For a case whose one run is long. */
  readonly isSingleRound?: boolean;
  /** Where that is not installed, it is left out unless it is asked for. */
  readonly needsPostgres?: boolean;
  readonly ours: Side['measure'];
  readonly peers: readonly Side[];
  /** Reported beside the peers, and left out of the ratio. */
  readonly baselines?: readonly Side[];
}
