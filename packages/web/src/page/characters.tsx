import {
  CharacterListView,
  CreateCharacter,
  SelectCharacter,
} from '@applejack/characters/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSession, useView } from './session.ts';

export function CharacterPicker(): JSX.Element {
  const { attempt, client, connection } = useSession();
  const characters = useView(CharacterListView)?.characters ?? [];
  const [name, setName] = useState('');

  function create(event: SubmitEvent): void {
    event.preventDefault();
    attempt(
      connection
        .run(CreateCharacter, { name })
        .then((made) => connection.run(SelectCharacter, made)),
    );
  }

  return (
    <form class="card door" onSubmit={create}>
      <h1>Who are you?</h1>
      {characters.map(({ id, name: known }) => (
        <button
          key={id}
          type="button"
          onClick={() => {
            attempt(connection.run(SelectCharacter, { characterId: id }));
          }}
        >
          Play {known}
        </button>
      ))}
      <label>
        Character name
        <input
          required
          value={name}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
          }}
        />
      </label>
      <div class="actions">
        <button>Create character</button>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            attempt(client.logOut());
          }}
        >
          Log out
        </button>
      </div>
    </form>
  );
}
