import type { ShownAim } from '@applejack/world/contract';
import { useRef } from 'preact/hooks';
import { useSession } from '../../kit/session.ts';

/** The heading of a step on the screen, in degrees clockwise from the top. */
export const headingOf = (right: number, down: number): number =>
  (Math.round((Math.atan2(right, -down) * 180) / Math.PI) + 360) % 360;

/** Points the line that shows where a press would go, or hides it. */
export function showHeading(heading: number | undefined): void {
  const { style } = document.documentElement;
  style.setProperty('--aim-shown', heading === undefined ? '0' : '1');
  if (heading !== undefined) style.setProperty('--aim', `${heading - 90}deg`);
}

/** Gives a function that runs an aim's command. A press that comes too soon after the last is passed over. */
export function useTrigger(): (aim: ShownAim, heading: number) => void {
  const { attempt, connection } = useSession();
  const readyAtMs = useRef(0);
  return ({ command, input, everyMs }, heading) => {
    if (performance.now() < readyAtMs.current) return;
    readyAtMs.current = performance.now() + everyMs;
    attempt(connection.run(command, { ...input, heading }));
  };
}
