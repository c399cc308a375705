import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The size of the element that is given `box`. It keeps its last size while that is hidden. */
export function useSize(): {
  box: RefObject<HTMLDivElement | null>;
  width: number;
  height: number;
} {
  const box = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 400, height: 160 });
  useLayoutEffect(() => {
    const measure = (): void => {
      if (box.current?.clientWidth) setSize(box.current.getBoundingClientRect());
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (box.current) observer.observe(box.current);
    measure();
    return (): void => observer.disconnect();
  }, []);
  return { box, width, height };
}
