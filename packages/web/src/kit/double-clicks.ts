const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * Makes a double click, a double tap or a held Enter press a button once, whichever button is under the
 * pointer by then. A button that counts presses opts out with `data-repeats`.
 */
export function ignoreRepeatedPresses(): void {
  let lastTap: MouseEvent | undefined;
  let beganOnButton = false;
  const isOnButton = ({ target }: Event): boolean =>
    target instanceof Element && target.closest('button:not([data-repeats])') !== null;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  // Browsers count a mouse's clicks in `detail`, but not all of them count taps.
  function isSecondTap(tap: MouseEvent): boolean {
    const before = lastTap;
    lastTap = tap instanceof PointerEvent && tap.pointerType === 'touch' ? tap : undefined;
    return (
      !!before &&
      !!lastTap &&
      tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_TAP_PIXELS
    );
  }

  addEventListener(
    'click',
    (event) => {
      const isRepeat = isSecondTap(event) || event.detail > 1;
      if (!isRepeat) beganOnButton = isOnButton(event);
      // The first press may have taken its button away, and left the map under the second.
      else if (beganOnButton || isOnButton(event)) ignore(event);
    },
    { capture: true },
  );
  addEventListener(
    'keydown',
    (event) => {
      if (event.repeat && event.key === 'Enter' && isOnButton(event)) ignore(event);
    },
    { capture: true },
  );
}
