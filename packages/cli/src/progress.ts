import type { Progress } from '@applejack/server';
import { complain } from './terminal.ts';

const EVERY_MS = 1_000;

/** Prints a line a second on standard error, and nothing for work that is quicker than that. */
export function showProgress(): Progress {
  let shownAtMs = performance.now();
  return (what, done, total) => {
    if (performance.now() - shownAtMs < EVERY_MS) return;
    shownAtMs = performance.now();
    complain(`${what}: ${Math.floor((100 * done) / total)}%`);
  };
}
