import { performance } from 'node:perf_hooks';
import { Presence } from '@applejack/characters';
import { GaugeReader } from '@applejack/console';
import type { Kernel } from '@applejack/core/host';
import type { Readings } from '@applejack/gateway';
import { TICK_MS } from '@applejack/world/contract';
import type { Logger } from '../log.ts';
import type { Town } from '../town/town.ts';
import { RepeatFolder } from './log-repeats.ts';
import { LogTail } from './log-tail.ts';
import { SAMPLE_EVERY_MS, Series } from './series.ts';

/** Keeps the recent log and the series for the charts. It is made before the boot, to log all of it. */
export class Monitor implements Readings {
  readonly tail: LogTail;
  readonly series = new Series();
  readonly #repeats: RepeatFolder;
  readonly #tickListeners = [(durationMs: number): void => this.series.time('tick', durationMs)];

  constructor(town: Town, log: Logger) {
    this.tail = new LogTail(town.server.logLevel, (trace) => town.plugins.retrace(trace));
    this.#repeats = new RepeatFolder(town.server.logLevel, (record) => {
      log(record);
      this.tail.add(record);
    });
  }

  /** Logs as the given logger does, and keeps the line. */
  readonly log: Logger = (record) => this.#repeats.log(record);

  onTick(listener: (durationMs: number) => void): void {
    this.#tickListeners.push(listener);
  }

  /** Samples until the result is called. Node keeps the busy time anyway, so no work is wrapped. */
  start(kernel: Kernel): () => void {
    const { presence, reader } = kernel.services.resolve({
      presence: Presence,
      reader: GaugeReader,
    });
    let busyMs = performance.eventLoopUtilization().active;

    const timeTick = (): void => {
      const { active } = performance.eventLoopUtilization();
      for (const listener of this.#tickListeners) listener(Math.max(0, active - busyMs));
      busyMs = active;
    };
    const sample = (): void => {
      const gauges = Object.fromEntries(reader.read().map(({ name, value }) => [name, value]));
      const players = presence.onlineIds().length;
      this.series.take({ atMs: Date.now(), players, gauges });
    };

    kernel.onTiming(({ kind, durationMs }) => {
      if (kind === 'commit') this.series.time(kind, durationMs);
    });
    sample();
    const timers = [setInterval(timeTick, TICK_MS), setInterval(sample, SAMPLE_EVERY_MS)];
    return () => {
      timers.forEach(clearInterval);
      this.#repeats.flush();
    };
  }
}
