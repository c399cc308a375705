import { performance } from 'node:perf_hooks';
import { Presence } from '@applejack/characters';
import type { ServiceResolver } from '@applejack/core';
import { Economy, MINT } from '@applejack/economy';
import { TICK_MS } from '@applejack/world/contract';
import { SAMPLE_EVERY_MS, type Series } from './series.ts';

export type Timed = (durationMs: number) => void;

export function moneySupply(services: ServiceResolver): number {
  return Math.abs(services.getRequiredService(Economy).balanceOf(MINT));
}

/** Samples until the result is called. Node keeps the busy time anyway, so no work is wrapped. */
export function startSampling(services: ServiceResolver, series: Series, timed: Timed): () => void {
  const presence = services.getRequiredService(Presence);
  let busyMs = performance.eventLoopUtilization().active;

  const timeTick = (): void => {
    const { active } = performance.eventLoopUtilization();
    timed(Math.max(0, active - busyMs));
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
