import { NamedCharacterView } from '@applejack/characters/contract';
import type { OutputOf } from '@applejack/client';
import { Avatar, Do, Form, Named, t, usePage, type Filled } from '@applejack/ui';
import type { JSX } from 'preact';
import { AddContact, RemoveContact, type PhoneView } from '../contract.ts';
import * as Say from '../messages.ts';
import { Time } from './time.tsx';

interface ListProps {
  readonly home: OutputOf<typeof PhoneView>;
  readonly onOpen: (characterId: string) => void;
}

export function Chats({ home: { chats }, onOpen }: ListProps): JSX.Element {
  if (!chats.length) return <p class="phone-empty">{t(Say.NoChats())}</p>;
  return (
    <ul>
      {chats.map(({ characterId, name, last, unread }) => (
        <li key={characterId}>
          <button onClick={() => onOpen(characterId)}>
            <Avatar characterId={characterId} />
            <Named name={name}>{last.text}</Named>
            <Time atMs={last.atMs} />
            {unread > 0 && <em aria-label={t(Say.Unread({ count: unread }))}>{unread}</em>}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Contacts({ home: { contacts }, onOpen }: ListProps): JSX.Element {
  const { connection } = usePage();
  async function add({ text }: Filled): Promise<void> {
    const { characterId } = await connection.read(NamedCharacterView, {
      name: text('name').trim(),
    });
    await connection.run(AddContact, { characterId });
  }
  const label = t(Say.NameLabel());
  return (
    <>
      <Form onSubmit={add}>
        <input name="name" required autocomplete="off" aria-label={label} placeholder={label} />
        <button>{t(Say.Add())}</button>
      </Form>
      {contacts.length ? (
        <ul>
          {contacts.map(({ characterId, name }) => (
            <li key={characterId}>
              <button onClick={() => onOpen(characterId)}>
                <Avatar characterId={characterId} />
                <Named name={name} />
              </button>
              <Do
                command={RemoveContact}
                input={{ characterId }}
                label={t(Say.RemoveName({ name }))}
              >
                ✕
              </Do>
            </li>
          ))}
        </ul>
      ) : (
        <p class="phone-empty">{t(Say.NoContacts())}</p>
      )}
    </>
  );
}
