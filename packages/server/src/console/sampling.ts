import { performance } from 'node:perf_hooks';
import { Presence } from '@applejack/characters';
import type { ServiceResolver } from '@applejack/core';
import type { Storage } from '@applejack/core/host';
import { Economy, MINT } from '@applejack/economy';
import { TICK_MS } from '@applejack/world/contract';
import { SAMPLE_EVERY_MS, type Series } from './series.ts';

export type Timed = (what: 'tick' | 'commit', durationMs: number) => void;

export function moneySupply(services: ServiceResolver): number {
  return Math.abs(services.getRequiredService(Economy).balanceOf(MINT));
}

/** Times whole groups, so a command pays nothing. */
export function timingCommits(storage: Storage, timed: Timed): Storage {
  return {
    load: (receive) => storage.load(receive),
    readTopic: (topic, lastSequence, limit) => storage.readTopic(topic, lastSequence, limit),
    listTopics: (first, end) => storage.listTopics(first, end),
    scan: (scan) => storage.scan(scan),
    async append(group): Promise<void> {
      const startedMs = performance.now();
      await storage.append(group);
      if (group.entries.length) timed('commit', performance.now() - startedMs);
    },
  };
}

/** Samples until the result is called. Node keeps the busy time anyway, so no work is wrapped. */
export function startSampling(services: ServiceResolver, series: Series, timed: Timed): () => void {
  const presence = services.getRequiredService(Presence);
  let busyMs = performance.eventLoopUtilization().active;

  const timeTick = (): void => {
    const { active } = performance.eventLoopUtilization();
    timed('tick', Math.max(0, active - busyMs));
    busyMs = active;
  };
  const take = (): void => {
    series.take({
      atMs: Date.now(),
      players: presence.onlineIds().length,
      money: moneySupply(services),
    });
  };

  take();
  const timers = [setInterval(timeTick, TICK_MS), setInterval(take, SAMPLE_EVERY_MS)];
  return () => {
    timers.forEach(clearInterval);
  };
}
