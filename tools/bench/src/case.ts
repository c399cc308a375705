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
  /** For a case whose one run is long, or has no target. */
  readonly isSingleRound?: boolean;
  readonly ours: Side['measure'];
  readonly peers: readonly Side[];
  /** Reported beside the peers, with no target. */
  readonly baselines?: readonly Side[];
  readonly target?: {
    readonly text: string;
    isMet(result: { ratio: number; ours: Sample; peer: Sample; baselines: Sample[] }): boolean;
  };
}
