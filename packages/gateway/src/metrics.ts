import { Presence } from '@applejack/characters';
import type { Actor, Outcome } from '@applejack/core';
import type { DispatchOptions, Kernel } from '@applejack/core/host';
import { Gauge, Histogram, Registry } from 'prom-client';

export type Dispatch = (
  actor: Actor,
  name: string,
  input: unknown,
  options: DispatchOptions,
) => Promise<Outcome>;

/** What only the host can measure. */
export interface Readings {
  /** Adds a listener for how long each tick kept the server busy, and each commit took to store. */
  onTiming(listener: (what: 'tick' | 'commit', durationMs: number) => void): void;
  moneySupply(): number;
}

const BUCKETS_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2];

export interface Metrics {
  readonly registry: Registry;
  /** The kernel's `dispatch`, timed. */
  readonly dispatch: Dispatch;
}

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
  if (readings) {
    const histogram = (name: string, help: string): Histogram =>
      new Histogram({ name, help, buckets: BUCKETS_SECONDS, registers });
    const timed = {
      tick: histogram('applejack_tick_duration_seconds', 'Time that the server is busy in a tick.'),
      commit: histogram('applejack_commit_duration_seconds', 'Time to store a group of commits.'),
    };
    readings.onTiming((what, durationMs) => timed[what].observe(durationMs / 1000));
    gauge('applejack_money_supply', 'All the money in the town.', () => readings.moneySupply());
  }

  const durations = new Histogram({
    name: 'applejack_command_duration_seconds',
    help: 'Time from receiving a command to its answer being durable.',
    buckets: BUCKETS_SECONDS,
    labelNames: ['outcome'],
    registers,
  });

  return {
    registry,
    async dispatch(actor, name, input, options): Promise<Outcome> {
      const startedMs = performance.now();
      const outcome = await kernel.dispatch(actor, name, input, options);
      const label = outcome.ok ? 'ok' : outcome.code === 'core.internal' ? 'failed' : 'refused';
      durations.observe({ outcome: label }, (performance.now() - startedMs) / 1000);
      return outcome;
    },
  };
}
