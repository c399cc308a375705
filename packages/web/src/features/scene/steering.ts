import type { Connection } from '@applejack/client';
import { Steer, type Point } from '@applejack/world/contract';
import { isTyping } from '../../kit/keys.ts';

const LEFT = ['KeyA', 'ArrowLeft'];
const RIGHT = ['KeyD', 'ArrowRight'];
const UP = ['KeyW', 'ArrowUp'];
const DOWN = ['KeyS', 'ArrowDown'];
const RUN = ['ShiftLeft', 'ShiftRight'];
/** The server forgets a direction at a closed door, on getting into a car and on a restart. */
const REPEAT_MS = 400;

export interface Heading extends Point {
  readonly run: boolean;
}

export const STILL: Heading = { x: 0, y: 0, run: false };

/** Steers the character by the keys that are held, until the signal aborts. */
export function steerByKeys(
  connection: Connection,
  signal: AbortSignal,
  onChange: (heading: Heading) => void,
): void {
  const held = new Set<string>();
  let heading = STILL;
  const pressure = (keys: string[]): number => Number(keys.some((key) => held.has(key)));
  const steer = (): void => {
    const [x, y] = [pressure(RIGHT) - pressure(LEFT), pressure(DOWN) - pressure(UP)];
    const run = (x !== 0 || y !== 0) && pressure(RUN) > 0;
    if (x === heading.x && y === heading.y && run === heading.run) return;
    heading = { x, y, run };
    connection.send(Steer, heading);
    onChange(heading);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping(event))
      return;
    held.add(event.code);
    steer();
  };
  const release = ({ code }: KeyboardEvent): void => {
    held.delete(code);
    steer();
  };
  const releaseAll = (): void => {
    held.clear();
    steer();
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', releaseAll, { signal });
  const repeat = setInterval(() => {
    if (heading.x || heading.y) connection.send(Steer, heading);
  }, REPEAT_MS);
  signal.addEventListener('abort', () => clearInterval(repeat));
}
