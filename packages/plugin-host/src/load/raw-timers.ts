import { promisify } from 'node:util';
import type { Release } from '@applejack/core';
import type { Work, WorkContext } from '@applejack/core/host';

type Start = (
  run: (...parameters: unknown[]) => void,
  delayMs?: number,
  ...parameters: unknown[]
) => NodeJS.Timeout;

/**
 * Stand-ins for the global timers, which end with the plugin that set them. One that is set outside
 * any stage or handler belongs to `fallback`.
 */
export function ownedTimers(
  context: WorkContext,
  fallback: Work['owner'],
): Record<string, unknown> {
  const releases = new WeakMap<object, Release>();

  const clear = (timer?: NodeJS.Timeout | number): void => {
    clearTimeout(timer);
    if (typeof timer === 'object') releases.get(timer)?.();
  };

  const owning =
    (start: Start, repeats: boolean): Start =>
    (run, delayMs, ...parameters) => {
      const owner = context.getStore()?.owner ?? fallback;
      let hasEnded = false;
      const call = (): void => Reflect.apply(run, timer, parameters);
      const timed = owner.wrap?.('A raw timer', call) ?? call;
      const timer = start(() => {
        hasEnded = !repeats;
        if (hasEnded) releases.get(timer)?.();
        if (!owner.isClosed) timed();
      }, delayMs);
      const stop = (): void => {
        // Clearing a timer that has fired would keep `refresh` from setting it again.
        if (!hasEnded) clearTimeout(timer);
      };
      if (owner.isClosed) stop();
      else releases.set(timer, owner.own('raw timer', run.name, stop));
      return timer;
    };

  const ownedTimeout = owning(setTimeout, false);
  const sleep = (delayMs: number, value: unknown): Promise<unknown> =>
    new Promise((resolve) => ownedTimeout(resolve, delayMs, value));
  return {
    setTimeout: Object.assign(ownedTimeout, { [promisify.custom]: sleep }),
    setInterval: owning(setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  };
}
