import { Frame, Plan, t, usePage, useView } from '@applejack/ui';
import {
  ClearWaypoint,
  MarkersView,
  SetWaypoint,
  WAYPOINT_ID,
  type Point,
} from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** The plan of the town, and a list of places to go to or to mark. */
export function MapWindow(): JSX.Element {
  const { attempt, connection, language, map, open, walkTo } = usePage();
  const markers = useView(MarkersView)?.markers ?? [];
  const canWalk = map.space === 'map';
  const [isMarking, setMarking] = useState(!canWalk);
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
  const go = (target: string | Point): void => {
    if (isMarking) {
      attempt(connection.run(SetWaypoint, typeof target === 'string' ? { place: target } : target));
      return;
    }
    walkTo(target, true);
    open(undefined);
  };
  return (
    <Frame title={t('Map')} size="wide">
      <div class="chips">
        {canWalk && (
          <label class="row">
            <input type="checkbox" checked={isMarking} onChange={() => setMarking(!isMarking)} />
            {t('Set a waypoint, and stay here')}
          </label>
        )}
        {markers.map(({ id, label, colour, x, y }) => (
          <button key={id} class="quiet" onClick={() => go({ x, y })}>
            <i class="flag" style={{ '--tint': colour }} /> {label}
          </button>
        ))}
        {markers.some(({ id }) => id === WAYPOINT_ID) && (
          <button class="quiet" onClick={() => attempt(connection.run(ClearWaypoint))}>
            {t('Clear the waypoint')}
          </button>
        )}
      </div>
      <div class="atlas">
        <Plan isMarking={isMarking} onWalk={() => open(undefined)}>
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
            <button key={name} class="bare" onClick={() => go(name)}>
              <kbd aria-hidden="true">{index + 1}</kbd>
              {label}
            </button>
          ))}
        </nav>
      </div>
    </Frame>
  );
}
