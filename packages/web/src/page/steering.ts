import { Steer } from '@applejack/world/contract';
import { useEffect } from 'preact/hooks';
import { useSession } from './session.ts';

const LEFT = ['KeyA', 'ArrowLeft'];
const RIGHT = ['KeyD', 'ArrowRight'];
const UP = ['KeyW', 'ArrowUp'];
const DOWN = ['KeyS', 'ArrowDown'];
const RUN = ['ShiftLeft', 'ShiftRight'];

/** Steers the character by the keys that are held. */
export function useSteering(): void {
  const { connection } = useSession();
  useEffect(() => {
    const held = new Set<string>();
    let last = JSON.stringify({ x: 0, y: 0, run: false });
    const pressure = (keys: string[]): number => Number(keys.some((key) => held.has(key)));
    const steer = (): void => {
      const [x, y] = [pressure(RIGHT) - pressure(LEFT), pressure(DOWN) - pressure(UP)];
      const input = { x, y, run: (x !== 0 || y !== 0) && pressure(RUN) > 0 };
      if (JSON.stringify(input) !== last) connection.send(Steer, input);
      last = JSON.stringify(input);
    };

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      'keydown',
      ({ code, target, ctrlKey, metaKey }) => {
        if (
          ctrlKey ||
          metaKey ||
          target instanceof HTMLInputElement ||
          target instanceof HTMLSelectElement
        )
          return;
        held.add(code);
        steer();
      },
      { signal },
    );
    addEventListener(
      'keyup',
      ({ code }) => {
        held.delete(code);
        steer();
      },
      { signal },
    );
    addEventListener(
      'blur',
      () => {
        held.clear();
        steer();
      },
      { signal },
    );
    return (): void => {
      listening.abort();
    };
  }, [connection]);
}
