import { CharacterListView, CurrentCharacterView } from '@applejack/characters/contract';
import { CurrencyView, ModulesView } from '@applejack/core';
import { JourneyBegun } from '@applejack/travel/contract';
import { MapArtView, MapView } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { setCurrency } from '../kit/money.ts';
import type { TownMap } from '../kit/play.ts';
import { useSession, useView } from '../kit/session.ts';
import { Backdrop } from './backdrop.tsx';
import { CharacterPicker } from './characters.tsx';
import { ClientCodeProvider } from './client-code/provider.tsx';
import { FEATURES } from './features.ts';
import { Game } from './game.tsx';
import { Journeys } from './journeys.tsx';

/** The choice of a character, or the game once one is chosen. */
export function Town(): JSX.Element | null {
  const list = useView(CharacterListView);
  const me = useView(CurrentCharacterView);
  const modules = useView(ModulesView)?.ids;
  const currency = useView(CurrencyView);
  const plan = useView(MapView);
  const art = useView(MapArtView);
  // On the way into an instance the two arrive one after the other, and the last pair stays until then.
  const matched = useRef<TownMap | undefined>(undefined);
  const sent = useMemo(() => {
    if (plan && art && plan.instance === art.instance) matched.current = { ...plan, ...art };
    return matched.current;
  }, [plan, art]);
  // The same map is sent again after a reconnection, and need not be painted again.
  const fingerprint = useMemo(() => JSON.stringify(sent), [sent]);
  const map = useMemo(() => sent, [fingerprint]);
  const { connection } = useSession();
  const [leftId, setLeftId] = useState<string>();
  useEffect(
    () => connection.onNotice(JourneyBegun, ({ characterId }) => setLeftId(characterId)),
    [connection],
  );
  useEffect(() => {
    if (me) setLeftId(undefined);
  }, [me?.id]);
  if (me) {
    if (!map || !modules || !currency) return null;
    setCurrency(currency);
    const features = FEATURES.filter((each) => each.modules.every((id) => modules.includes(id)));
    // If the server restarts with other modules or another currency, the game is mounted again.
    const key = [me.id, currency.format, ...features.map((each) => FEATURES.indexOf(each))].join();
    return (
      <ClientCodeProvider>
        <Game key={key} me={me} map={map} features={features} />
      </ClientCodeProvider>
    );
  }
  return list?.selectedId === null ? (
    <Backdrop>
      <CharacterPicker characters={list.characters}>
        {modules?.includes('travel') && <Journeys leftId={leftId} />}
      </CharacterPicker>
    </Backdrop>
  ) : null;
}
