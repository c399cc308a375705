import { CharacterListView, CurrentCharacterView } from '@applejack/characters/contract';
import { MapView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useView } from '../kit/session.ts';
import { Backdrop } from './backdrop.tsx';
import { CharacterPicker } from './characters.tsx';
import { Game } from './game.tsx';

/** The choice of a character, or the game once one is chosen. */
export function Town(): JSX.Element | null {
  const list = useView(CharacterListView);
  const me = useView(CurrentCharacterView);
  const sent = useView(MapView);
  // The same map is sent again after a reconnection, and need not be painted again.
  const fingerprint = useMemo(() => JSON.stringify(sent), [sent]);
  const map = useMemo(() => sent, [fingerprint]);
  if (me) return map ? <Game key={me.id} me={me} map={map} /> : null;
  return list?.selectedId === null ? (
    <Backdrop>
      <CharacterPicker characters={list.characters} />
    </Backdrop>
  ) : null;
}
