import { PositionView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { t } from './language.ts';
import { useView } from './session.ts';
import { usePlay, type TownMap } from './play.ts';

/** The nearest place that has this name, or is of this kind. */
export function usePlace(nameOrKind: string | null | undefined): {
  place: TownMap['places'][number] | undefined;
  isThere: boolean;
} {
  const { map } = usePlay();
  const { x = 0, y = 0, places = [] } = useView(PositionView) ?? {};
  const fitting = map.places
    .filter(({ name, kind }) => name === nameOrKind || kind === nameOrKind)
    .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
  return { place: fitting[0], isThere: fitting.some(({ name }) => places.includes(name)) };
}

/** Says where something is done, and offers the walk. It is empty once the character is there. */
export function DoneAt({
  place: wanted,
}: {
  place: string | null | undefined;
}): JSX.Element | null {
  const { map, open, walkTo } = usePlay();
  const { place, isThere } = usePlace(wanted);
  if (!place || isThere) return null;
  const go = (): void => {
    walkTo(place.name, true);
    open(undefined);
  };
  return (
    <p class="note row">
      <span class="grow">{t('This is done at: {place}', { place: place.label })}</span>
      {map.space === 'map' && (
        <button class="quiet" onClick={go}>
          {t('Go there')}
        </button>
      )}
    </p>
  );
}
