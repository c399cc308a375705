import type { Clock } from '../../api/time.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Release } from '../../values/release.ts';
import type { StateParts } from '../parts.ts';
import { assertDuration } from './scheduler.ts';

type Parts = Pick<StateParts, 'effects' | 'scheduler' | 'transactions'>;

/** The timers that live in memory, and die with their scope. */
export function liveTimersFor(scope: Scope, parts: Parts): Pick<Clock, 'after' | 'every'> {
  const { effects, scheduler, transactions } = parts;

  const start = (delayMs: number, repeats: boolean, callback: () => unknown): Release => {
    scope.assertOpen('start a timer');
    const reason = callback.name ? `timer ${callback.name}` : 'timer';
    const name = `The ${reason}`;
    const beat = scope.wrap(name, callback);
    let disarm: Release | undefined;
    let release: Release | undefined;
    let isStopped = false;

    const arm = (dueMs: number): void => {
      disarm = scheduler.at(dueMs, () => {
        const missedBeats = Math.floor((transactions.now() - dueMs) / delayMs);
        if (repeats) arm(dueMs + (missedBeats + 1) * delayMs);
        else release?.();
        const run = (): unknown => !isStopped && transactions.run(scope, reason, beat);
        effects.run([{ scope, name, run, isRetried: !repeats }], null);
      });
    };
    const dueMs = transactions.now() + delayMs;
    const begin = (): void => {
      if (isStopped || scope.isClosed) return;
      release = scope.own('timer', reason, () => disarm?.());
      arm(dueMs);
    };
    const stop = (): void => {
      isStopped = true;
      release?.();
    };
    transactions.onCommit(name, () => {
      scope.whenReady(begin);
    });
    return () => {
      transactions.onCommit(name, stop);
    };
  };

  return {
    after(delayMs, run): Release {
      assertDuration('clock.after', delayMs, 0);
      return start(delayMs, false, run);
    },
    every(intervalMs, run): Release {
      assertDuration('clock.every', intervalMs, 1);
      return start(intervalMs, true, run);
    },
  };
}
