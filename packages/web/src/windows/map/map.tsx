import { Frame, Plan, t, usePage } from '@applejack/ui';
import type { JSX } from 'preact';

/** The plan of the town, and a list of places to go to. */
export function MapWindow(): JSX.Element {
  const { language, map, open, walkTo } = usePage();
  // A stove in a kitchen is found by going to the kitchen.
  const places = map.places
    .filter(
      (inner) =>
        !map.places.some(
          (outer) =>
            outer.width * outer.height > inner.width * inner.height &&
            inner.x >= outer.x &&
            inner.y >= outer.y &&
            inner.x < outer.x + outer.width &&
            inner.y < outer.y + outer.height,
        ),
    )
    .sort(
      (a, b) =>
        Number(a.kind === 'home') - Number(b.kind === 'home') ||
        a.label.localeCompare(b.label, language, { numeric: true }),
    );
  const go = (name: string): void => {
    walkTo(name, true);
    open(undefined);
  };
  return (
    <Frame title={t('Map')} size="wide">
      <div class="atlas">
        <Plan onWalk={() => open(undefined)}>
          {places.map(({ name, x, y, width, height }, index) => (
            <kbd
              key={name}
              style={{
                left: `calc((${x + width / 2} - var(--plan-x)) / var(--plan-width) * 100%)`,
                top: `calc((${y + height / 2} - var(--plan-y)) / var(--plan-height) * 100%)`,
              }}
            >
              {index + 1}
            </kbd>
          ))}
        </Plan>
        <nav aria-label={t('Places')}>
          {places.map(({ name, label }, index) => (
            <button
              key={name}
              class="bare"
              disabled={map.space === 'engine'}
              onClick={() => go(name)}
            >
              <kbd aria-hidden="true">{index + 1}</kbd>
              {label}
            </button>
          ))}
        </nav>
      </div>
    </Frame>
  );
}
