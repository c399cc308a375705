import type { Sample } from '@applejack/console';

export const SAMPLE_EVERY_MS = 5_000;
/** An hour of samples. */
const MAX_SAMPLES = 720;
/** With this ratio, the coarse series spans a day. */
const SAMPLES_PER_COARSE_SAMPLE = 24;

class Durations {
  #count = 0;
  #sumMs = 0;
  #maxMs = 0;

  add(durationMs: number): void {
    this.#count++;
    this.#sumMs += durationMs;
    this.#maxMs = Math.max(this.#maxMs, durationMs);
  }

  end(): Sample['tick'] {
    const timing = this.#count ? { meanMs: this.#sumMs / this.#count, maxMs: this.#maxMs } : null;
    this.#count = this.#sumMs = this.#maxMs = 0;
    return timing;
  }
}

class Span {
  readonly samples: Sample[] = [];
  readonly tick = new Durations();
  readonly commit = new Durations();

  take(levels: Levels): void {
    this.samples.push({ ...levels, tick: this.tick.end(), commit: this.commit.end() });
    if (this.samples.length > MAX_SAMPLES) this.samples.shift();
  }
}

type Levels = Omit<Sample, 'tick' | 'commit'>;

/** The last hour closely and the last day coarsely, in bounded memory. */
export class Series {
  readonly #spans = { hour: new Span(), day: new Span() };
  #count = 0;

  time(what: 'tick' | 'commit', durationMs: number): void {
    this.#spans.hour[what].add(durationMs);
    this.#spans.day[what].add(durationMs);
  }

  /** Call it every `SAMPLE_EVERY_MS`. */
  take(levels: Levels): void {
    this.#spans.hour.take(levels);
    if (this.#count++ % SAMPLES_PER_COARSE_SAMPLE === 0) this.#spans.day.take(levels);
  }

  samples(span: 'hour' | 'day'): readonly Sample[] {
    return this.#spans[span].samples;
  }
}
