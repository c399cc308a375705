import type { Frame, Snapshot } from './shared-stack.ts';

export const SAMPLE_MS = 25;

/** Growth is forgotten over about a minute. */
const DECAY = Math.exp(-SAMPLE_MS / 60_000);
const FORGOTTEN_BYTES = 1024;
const SUSPECT_SAMPLES = 2;

export interface Sample extends Snapshot {
  readonly rssBytes: number;
}

export interface Limits {
  readonly stallSamples: number;
  readonly growthBytes: number;
}

export interface Finding {
  readonly label: number;
  /** `suspect` is no verdict: it has only been running for a while. */
  readonly kind: 'suspect' | 'stall' | 'growth';
  readonly grownBytes: number;
}

interface Lasting extends Frame {
  readonly samples: number;
}

/** Decides from samples whether a plugin is to blame. It counts them and reads no clock, so a suspend blames nobody. */
export class Detector {
  #previous: Sample | undefined;
  /** The frames of the last sample. A stall restarts when the kernel makes progress. */
  #frames: Lasting[] = [];
  #stallSamples = 0;
  /** For each label, the samples of this stall in which it was outermost. */
  readonly #shares = new Map<number, number>();
  readonly #growth = new Map<number, number>();

  /** For how many samples the thread has been held, by anyone. */
  get stallSamples(): number {
    return this.#stallSamples;
  }

  take(sample: Sample, limits: Limits): Finding | undefined {
    const previous = this.#previous ?? sample;
    this.#previous = sample;
    const hasProgressed = sample.progress !== previous.progress;
    this.#follow(sample, previous, hasProgressed || sample.heartbeat !== previous.heartbeat);

    const running = this.#responsible() ?? this.#busiest(1);
    // The rows of a large table are data, and no runaway allocation.
    this.#noteGrowth(sample.rssBytes - previous.rssBytes, hasProgressed ? undefined : running);

    const finding = (kind: Finding['kind'], label: number | undefined): Finding | undefined =>
      label === undefined ? undefined : { kind, label, grownBytes: this.#growth.get(label) ?? 0 };
    const hasGrown = running !== undefined && (this.#growth.get(running) ?? 0) > limits.growthBytes;
    return (
      finding('growth', hasGrown ? running : undefined) ??
      finding('stall', this.#holding(limits.stallSamples)) ??
      finding('suspect', this.#holding(SUSPECT_SAMPLES))
    );
  }

  #follow({ frames, returned }: Sample, previous: Sample, hasMoved: boolean): void {
    if (hasMoved) {
      this.#frames = [];
      this.#stallSamples = 0;
      this.#shares.clear();
    }
    this.#frames = frames.map((frame, index) => {
      const before = this.#frames[index];
      return { ...frame, samples: before?.serial === frame.serial ? before.samples + 1 : 1 };
    });
    this.#stallSamples++;

    // A loop of awaits spends much of its time between its callbacks.
    const isBetween =
      !hasMoved && returned?.serial !== (previous.frames[0] ?? previous.returned)?.serial;
    const outermost = frames[0] ?? (isBetween ? returned : undefined);
    if (outermost) this.#shares.set(outermost.label, (this.#shares.get(outermost.label) ?? 0) + 1);
  }

  /** The plugin that has held the thread for this many samples. */
  #holding(samples: number): number | undefined {
    return (this.#frames[0]?.samples ?? 0) >= samples
      ? this.#responsible()
      : this.#busiest(samples);
  }

  /** The innermost frame that has lasted for most of the outermost. Those within it come and go. */
  #responsible(): number | undefined {
    const total = this.#frames[0]?.samples ?? 0;
    return this.#frames.findLast(({ samples }, index) => !index || samples > Math.max(1, total / 2))
      ?.label;
  }

  /** The plugin with the most samples, if it has this many and plugins fill most of the stall. */
  #busiest(samples: number): number | undefined {
    const shares = [...this.#shares].sort(([, a], [, b]) => b - a);
    const total = shares.reduce((sum, [, count]) => sum + count, 0);
    const [label, count = 0] = shares[0] ?? [];
    return count >= samples && total > this.#stallSamples / 2 ? label : undefined;
  }

  /** Memory that is freed may be anyone's, so it is taken off everyone. */
  #noteGrowth(bytes: number, label: number | undefined): void {
    for (const [each, grown] of this.#growth) {
      const left = grown * DECAY + Math.min(bytes, 0);
      if (left < FORGOTTEN_BYTES) this.#growth.delete(each);
      else this.#growth.set(each, left);
    }
    if (bytes > 0 && label !== undefined)
      this.#growth.set(label, (this.#growth.get(label) ?? 0) + bytes);
  }
}
