import {
  CharacterListView,
  CurrentCharacterView,
  LeaveWorld,
} from '@applejack/characters/contract';
import type { JSX } from 'preact';
import { CharacterPicker } from './characters.tsx';
import { Dealership } from './dealership.tsx';
import { Inventory } from './inventory.tsx';
import { TownMap } from './map.tsx';
import { Panels } from './panels.tsx';
import { useSession, useView } from './session.ts';

export function Town(): JSX.Element | null {
  const { attempt, connection } = useSession();
  const list = useView(CharacterListView);
  const character = useView(CurrentCharacterView);
  if (!character) return list?.selectedId === null ? <CharacterPicker /> : null;

  return (
    <main key={character.id}>
      <TownMap characterId={character.id} />
      <aside>
        <header>
          <h1>{character.name}</h1>
          <button
            class="quiet"
            onClick={() => {
              attempt(connection.run(LeaveWorld));
            }}
          >
            Switch
          </button>
        </header>
        <Panels />
        <Inventory />
        <Dealership />
      </aside>
    </main>
  );
}
