import type { Host, HostClock } from '../values/ports.ts';

/** The host's clock, with callbacks that are the kernel's own work even if a plugin's action set them. */
export function neutralClock({ clock, context }: Host): HostClock {
  const neutrally = <T>(run: () => T): T =>
    context?.getStore() ? context.run(undefined, run) : run();
  return {
    monotonicMs: () => clock.monotonicMs(),
    idleMs: clock.idleMs,
    realMs: () => clock.realMs(),
    setTimer: (delayMs, run) => neutrally(() => clock.setTimer(delayMs, run)),
    defer(run): void {
      neutrally(() => {
        clock.defer(run);
      });
    },
  };
}
