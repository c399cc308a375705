import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** About as long as it takes to stop a finger that is on its way down. */
const SETTLING_MS = 400;

/**
 * Gives a ref for a list whose buttons come and go. A button that has just appeared or moved takes no
 * click or tap for a moment, since that press was aimed at whatever was there before.
 */
export function useSettlingButtons(): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  const { current: spots } = useRef(new WeakMap<Element, string>());
  useLayoutEffect(() => {
    const { scrollLeft = 0, scrollTop = 0 } = list.current ?? {};
    for (const button of list.current?.querySelectorAll('button') ?? []) {
      const { x, y } = button.getBoundingClientRect();
      const spot = [x + scrollLeft, y + scrollTop].map(Math.round).join();
      if (spots.get(button) !== spot)
        button.animate({ pointerEvents: ['none', 'none'] }, SETTLING_MS);
      spots.set(button, spot);
    }
  });
  return list;
}
