import { DeleteCharacter, SelectCharacter } from '@applejack/characters/contract';
import type { ComponentChildren, JSX } from 'preact';
import { LanguagePicker } from '../kit/language-picker.tsx';
import { t } from '../kit/language.ts';
import { useSession } from '../kit/session.ts';
import { Avatar } from '../kit/avatar.tsx';
import { Do } from '../kit/do.tsx';
import { moveFocusByArrows } from '../kit/keys.ts';
import { NewCharacter } from './new-character.tsx';

/** Plays, makes and deletes the account's characters. */
export function CharacterPicker({
  characters,
  children,
}: {
  characters: readonly { id: string; name: string }[];
  /** More entries for the list. */
  children?: ComponentChildren;
}): JSX.Element {
  const { attempt, client } = useSession();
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
        {children}
      </ul>
      <NewCharacter isQuiet={characters.length > 0} />
      <div class="actions">
        <LanguagePicker />
        <button class="quiet" onClick={() => attempt(client.logOut())}>
          {t('Log out')}
        </button>
      </div>
    </section>
  );
}
