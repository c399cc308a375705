import { NamedCharacterView } from '@applejack/characters/contract';
import type { Connection } from '@applejack/client';
import { NearbyView } from '@applejack/world/contract';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Filled } from './form.tsx';
import { t } from './language.ts';
import { useView } from './session.ts';

/** A field for any character's name, which suggests those in sight. */
export function PersonField(
  props: Pick<InputHTMLAttributes, 'name' | 'value' | 'required' | 'onInput'>,
): JSX.Element {
  const seen = useView(NearbyView)?.characters ?? [];
  const listId = useId();
  return (
    <>
      <input
        name="person"
        class="grow"
        list={listId}
        required
        autocomplete="off"
        aria-label={t('Character name')}
        placeholder={t('Character name')}
        {...props}
      />
      <datalist id={listId}>
        {seen.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** The id of the character with a name. It is refused if there is none. */
export async function characterNamed(
  name: string,
  connection: Connection,
): Promise<string | undefined> {
  if (!name.trim()) return undefined;
  return (await connection.read(NamedCharacterView, { name: name.trim() })).characterId;
}

/** The id of the character that a form's `PersonField` names. It is refused if there is none. */
export async function personIn({ text }: Filled, connection: Connection): Promise<string> {
  return (await connection.read(NamedCharacterView, { name: text('person').trim() })).characterId;
}
