import { CreateCharacter, DeleteCharacter, SelectCharacter } from '@applejack/characters/contract';
import type { JSX } from 'preact';
import { Form } from '../kit/form.tsx';
import { LanguagePicker } from '../kit/language-picker.tsx';
import { t } from '../kit/language.ts';
import { useSession } from '../kit/session.ts';
import { Avatar } from '../kit/avatar.tsx';
import { Do } from '../kit/do.tsx';
import { moveFocusByArrows } from '../kit/keys.ts';

/** Plays, makes and deletes the account's characters. */
export function CharacterPicker({
  characters,
}: {
  characters: readonly { id: string; name: string }[];
}): JSX.Element {
  const { attempt, client, connection } = useSession();
  const create = async (name: string): Promise<unknown> =>
    connection.run(SelectCharacter, await connection.run(CreateCharacter, { name }));
  return (
    <section class="card door" onKeyDown={moveFocusByArrows}>
      <h1>{t('Who are you?')}</h1>
      <ul class="entries">
        {characters.map(({ id: characterId, name }) => (
          <li key={characterId}>
            <Avatar characterId={characterId} />
            <b class="grow">{name}</b>
            <Do command={SelectCharacter} input={{ characterId }}>
              {t('Play')}
            </Do>
            <Do
              command={DeleteCharacter}
              input={{ characterId }}
              asks={t('Delete {name} for good, with all that they own?', { name })}
              quiet
            >
              {t('Delete')}
            </Do>
          </li>
        ))}
      </ul>
      <Form onSubmit={({ text }) => create(text('name'))}>
        <label>
          {t('Character name')}
          <input name="name" required maxLength={64} autocomplete="off" />
        </label>
        <button class={characters.length ? 'quiet' : ''}>{t('Create character')}</button>
      </Form>
      <div class="actions">
        <LanguagePicker />
        <button class="quiet" onClick={() => attempt(client.logOut())}>
          {t('Log out')}
        </button>
      </div>
    </section>
  );
}
