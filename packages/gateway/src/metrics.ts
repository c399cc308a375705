import { Presence } from '@applejack/characters';
import { GaugeReader } from '@applejack/console';
import type { Outcome } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { Gauge, Histogram, Registry } from 'prom-client';

/** What only the host can measure. */
export interface Readings {
  /** Adds a listener for how long each tick kept the server busy. */
  onTick(listener: (durationMs: number) => void): void;
}

const BUCKETS_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2];

export type Metrics = Pick<Registry, 'contentType' | 'metrics'>;

export function createMetrics(kernel: Kernel, readings?: Readings): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const presence = kernel.services.getRequiredService(Presence);
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge(
    'applejack_characters_online',
    'Characters in the world.',
    () => presence.onlineIds().length,
  );
  gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  const histogram = (name: string, help: string, labelNames: string[] = []): Histogram =>
    new Histogram({ name, help, labelNames, buckets: BUCKETS_SECONDS, registers });
  if (readings) {
    const ticks = histogram(
      'applejack_tick_duration_seconds',
      'Time that the server is busy in a tick.',
    );
    readings.onTick((durationMs) => ticks.observe(durationMs / 1000));
  }

  const commits = histogram(
    'applejack_commit_duration_seconds',
    'Time to store a group of commits.',
  );
  const commands = histogram(
    'applejack_command_duration_seconds',
    'Time from receiving a command to its answer being durable.',
    ['outcome'],
  );
  kernel.onTiming((timing) => {
    const seconds = timing.durationMs / 1000;
    if (timing.kind === 'commit') commits.observe(seconds);
    else commands.observe({ outcome: labelOf(timing.outcome) }, seconds);
  });

  const reader = kernel.services.getService(GaugeReader);
  return {
    contentType: registry.contentType,
    metrics(): Promise<string> {
      // Gauges come and go with plugins, so each scrape registers those that there are.
      const scrape = Registry.merge([registry]);
      for (const { name: shortName, description: help, value } of reader?.read() ?? []) {
        const name = `applejack_${shortName}`;
        if (!scrape.getSingleMetric(name))
          new Gauge({ name, help, registers: [scrape] }).set(value);
      }
      return scrape.metrics();
    },
  };
}

function labelOf(outcome: Outcome): string {
  if (outcome.ok) return 'ok';
  return outcome.code === 'core.internal' ? 'failed' : 'refused';
}
