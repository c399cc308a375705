import { Accounts, Name, nameKey } from '@applejack/accounts';
import {
  EventBus,
  Random,
  Refusal,
  Store,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { z } from 'zod';
import {
  CharacterCreated,
  CharacterDeleted,
  CreatingCharacter,
  DeletingCharacter,
} from '../contract.ts';
import { Presence, type Character, type Characters } from '../services.ts';
import { InvalidName, NameTaken, NoAccount, TooMany, UnknownCharacter } from './messages.ts';
import type { Settings } from './settings.ts';

const CharacterRows = defineTable({
  name: 'characters.characters',
  row: z.object({ id: z.string(), accountId: z.string(), name: z.string(), slot: z.int() }),
  // The index of names is not unique, or a newer Unicode that joins two names would stop the boot.
  indexes: { account: ({ accountId }) => accountId, name: ({ name }) => nameKey(name) },
});

function lowestFreeSlot(characters: readonly Character[]): number {
  const gap = characters.findIndex(({ slot }, position) => slot !== position);
  return gap < 0 ? characters.length : gap;
}

export function createCharacters(services: ServiceResolver, settings: Settings): Characters {
  const accounts = services.getRequiredService(Accounts);
  const events = services.getRequiredService(EventBus);
  const random = services.getRequiredService(Random);
  const store = services.getRequiredService(Store);
  const rows = store.open(CharacterRows);

  function requireCharacter(characterId: string): Character {
    const character = rows.get(characterId);
    if (!character) throw new Refusal(UnknownCharacter());
    return character;
  }

  function ofAccount(accountId: string): Character[] {
    return rows.find('account', accountId).toSorted((a, b) => a.slot - b.slot);
  }

  return {
    get: (characterId) => rows.get(characterId),
    require: requireCharacter,
    ofAccount,

    create(accountId, wanted): Character {
      if (!accounts.get(accountId)) throw new Refusal(NoAccount());
      const { data: name } = Name.safeParse(wanted);
      if (name === undefined) throw new Refusal(InvalidName());
      const others = ofAccount(accountId);
      const max = settings.maxPerAccount;
      if (others.length >= max) throw new Refusal(TooMany({ max }));
      if (rows.count('name', nameKey(name))) throw new Refusal(NameTaken({ name }));

      return store.transact('characters.create', () => {
        events.propose(CreatingCharacter, { accountId, name });
        const slot = lowestFreeSlot(others);
        const character = rows.put({ id: random.id(), accountId, name, slot });
        events.publish(CharacterCreated, { characterId: character.id, accountId, slot });
        return character;
      });
    },

    delete(characterId): void {
      const { accountId, slot } = requireCharacter(characterId);
      const presence = services.getRequiredService(Presence);
      store.transact('characters.delete', () => {
        events.propose(DeletingCharacter, { characterId, accountId, slot });
        if (presence.selectedBy(accountId) === characterId) presence.deselect(accountId);
        events.publish(CharacterDeleted, { characterId, accountId, slot });
        rows.delete(characterId);
      });
    },
  };
}
