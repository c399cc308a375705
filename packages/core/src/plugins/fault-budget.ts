import type { HostClock } from '../values/ports.ts';

export const MAX_FAULTS_A_MINUTE = 10;

/** Gives a function that counts a fault, and says whether it is the one that uses up the budget. */
export function faultBudget(clock: HostClock): () => boolean {
  let timesMs: number[] = [];
  return () => {
    if (timesMs.length === MAX_FAULTS_A_MINUTE) return false;
    const nowMs = clock.monotonicMs();
    timesMs = [...timesMs.filter((timeMs) => nowMs - timeMs < 60_000), nowMs];
    return timesMs.length === MAX_FAULTS_A_MINUTE;
  };
}
