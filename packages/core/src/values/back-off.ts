const LONGEST_WAIT_MS = 300_000;

/**
 * The wait before the next try. From the default, ten tries fit in a minute, so one job that a
 * plugin keeps failing is enough to use up that plugin's fault budget.
 */
export function backOffMs(failureCount: number, firstWaitMs = 100): number {
  return Math.min(firstWaitMs * 2 ** (failureCount - 1), LONGEST_WAIT_MS);
}
