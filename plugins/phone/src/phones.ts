import type { CharacterData } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import type { Deps } from './deps.ts';
import { TooManyContacts } from './messages.ts';
import { ContactRows, LineRows, UnreadRows, pairId, type Line } from './tables.ts';

/** What is stored in everyone's phone. */
export interface Phones {
  contactsOf(ownerId: string): string[];
  addContact(ownerId: string, otherId: string): void;
  removeContact(ownerId: string, otherId: string): void;
  /** By the other's id. The lines of each are oldest first. */
  chatsOf(ownerId: string): Map<string, Line[]>;
  /** Puts a message or a payment in both phones, or only in the sender's if the other has blocked them. */
  deliver(from: string, to: string, content: Line['content']): void;
  /** From one character, or from all. */
  unreadOf(ownerId: string, otherId?: string): number;
  markRead(ownerId: string, otherId: string): void;
  readonly data: CharacterData;
}

export function createPhones({ blocks, clock, settings, store }: Deps): Phones {
  const [contacts, lines, unread] = [
    store.open(ContactRows),
    store.open(LineRows),
    store.open(UnreadRows),
  ];

  function chatsOf(ownerId: string): Map<string, Line[]> {
    const chats = new Map<string, Line[]>();
    for (const line of lines.find('owner', ownerId).toSorted((a, b) => a.number - b.number)) {
      const chat = chats.get(line.otherId) ?? [];
      chat.push(line);
      chats.set(line.otherId, chat);
    }
    return chats;
  }

  function setUnread(ownerId: string, otherId: string, count: number): void {
    const id = pairId(ownerId, otherId);
    if (count) unread.put({ id, ownerId, otherId, count });
    else unread.delete(id);
  }

  function unreadOf(ownerId: string, otherId?: string): number {
    if (otherId !== undefined) return unread.get(pairId(ownerId, otherId))?.count ?? 0;
    return unread.find('owner', ownerId).reduce((sum, { count }) => sum + count, 0);
  }

  /** The longest chat loses its oldest line, so that one sender's flood cannot push out the others. */
  function trim(ownerId: string): void {
    while (lines.count('owner', ownerId) > settings.maxMessages) {
      const [[oldest, ...rest] = []] = [...chatsOf(ownerId).values()].sort(
        (a, b) => b.length - a.length,
      );
      if (!oldest) return;
      lines.delete(oldest.id);
      if (unreadOf(ownerId, oldest.otherId) > rest.length)
        setUnread(ownerId, oldest.otherId, rest.length);
    }
  }

  function file(ownerId: string, otherId: string, isOwn: boolean, content: Line['content']): void {
    const number = Math.max(0, ...lines.find('owner', ownerId).map((line) => line.number)) + 1;
    const atMs = clock.realNow();
    lines.put({ id: `${ownerId}:${number}`, ownerId, otherId, number, isOwn, content, atMs });
    setUnread(ownerId, otherId, isOwn ? 0 : unreadOf(ownerId, otherId) + 1);
    trim(ownerId);
  }

  const tables = [contacts, lines, unread];
  const sides = ['owner', 'other'] as const;

  return {
    chatsOf,
    unreadOf,
    markRead: (ownerId, otherId) => setUnread(ownerId, otherId, 0),
    contactsOf: (ownerId) => contacts.find('owner', ownerId).map(({ otherId }) => otherId),
    removeContact: (ownerId, otherId) => void contacts.delete(pairId(ownerId, otherId)),

    addContact(ownerId, otherId): void {
      const { maxContacts: max } = settings;
      const id = pairId(ownerId, otherId);
      if (contacts.get(id)) return;
      if (contacts.count('owner', ownerId) >= max) throw new Refusal(TooManyContacts({ max }));
      contacts.put({ id, ownerId, otherId });
    },

    deliver(from, to, content): void {
      file(from, to, true, content);
      if (!blocks.isBlocked(from, to)) file(to, from, false, content);
    },

    data: {
      owner: 'phone',
      // Contacts and chats are with this world's people.
      luggage: 'stays',
      characterIds: () =>
        tables.flatMap((table) => sides.flatMap((side) => table.keys(side).map(String))),
      deleted(characterId): void {
        for (const table of tables)
          for (const side of sides)
            for (const { id } of table.find(side, characterId)) table.delete(id);
      },
    },
  };
}
