import { LOOK_ALIKE_INDEXES, Name, hasLookAlike, nameKey } from '@applejack/accounts';
import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import {
  CharacterCreated,
  CharacterDeleted,
  CharacterDescribed,
  CreatingCharacter,
  DeletingCharacter,
  DescribingCharacter,
  MAX_DESCRIPTION_LENGTH,
} from '../contract.ts';
import type { Character, Characters } from '../services.ts';
import { giveAppearance } from './appearances.ts';
import type { Deps } from './deps.ts';
import { fillIn } from './fields.ts';
import {
  CannotDelete,
  InvalidDescription,
  InvalidName,
  NameLooksTaken,
  NameTaken,
  NoAccount,
  TooMany,
  UnknownCharacter,
} from './messages.ts';

const CharacterRows = defineTable({
  name: 'characters.characters',
  row: z.object({ id: z.string(), accountId: z.string(), name: z.string(), slot: z.int() }),
  // The index of names is not unique, or a newer Unicode that joins two names would stop the boot.
  indexes: {
    account: ({ accountId }) => accountId,
    name: ({ name }) => nameKey(name),
    ...LOOK_ALIKE_INDEXES,
  },
});

const Descriptions = defineTable({
  name: 'characters.descriptions',
  row: z.object({ id: z.string(), text: z.string() }),
});

/** Control characters other than a line break, and halves of surrogate pairs. */
const NOT_TEXT = /(?!\n)[\p{Cc}\p{Cs}]/u;

function lowestFreeSlot(characters: readonly Character[]): number {
  const gap = characters.findIndex(({ slot }, position) => slot !== position);
  return gap < 0 ? characters.length : gap;
}

export function createCharacters(deps: Deps): Characters {
  const { accounts, characters, events, random, settings, store } = deps;
  const rows = store.open(CharacterRows);
  const descriptions = store.open(Descriptions);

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
    all: () => rows.all(),
    ofAccount,
    named: (name) => rows.findOne('name', nameKey(name)),
    descriptionOf: (characterId) => descriptions.get(requireCharacter(characterId).id)?.text ?? '',

    describe(characterId, wanted): void {
      requireCharacter(characterId);
      const description = wanted.replaceAll('\r\n', '\n').replaceAll('\t', ' ').trim();
      if (description.length > MAX_DESCRIPTION_LENGTH || NOT_TEXT.test(description)) {
        throw new Refusal(InvalidDescription({ max: MAX_DESCRIPTION_LENGTH }));
      }
      store.transact('characters.describe', () => {
        events.propose(DescribingCharacter, { characterId, description });
        if (description) descriptions.put({ id: characterId, text: description });
        else descriptions.delete(characterId);
        events.publish(CharacterDescribed, { characterId, description });
      });
    },

    create(accountId, wanted, { appearance, fields } = {}): Character {
      if (!accounts.get(accountId)) throw new Refusal(NoAccount());
      const { data: name } = Name.safeParse(wanted);
      if (name === undefined) throw new Refusal(InvalidName());
      const others = ofAccount(accountId);
      const max = settings.maxPerAccount;
      if (others.length >= max) throw new Refusal(TooMany({ max }));
      if (characters.named(name)) throw new Refusal(NameTaken({ name }));
      if (hasLookAlike(rows, name)) throw new Refusal(NameTaken.key, NameLooksTaken({ name }));

      return store.transact('characters.create', () => {
        events.propose(CreatingCharacter, { accountId, name });
        const slot = lowestFreeSlot(others);
        const character = rows.put({ id: random.id(), accountId, name, slot });
        giveAppearance(deps, character.id, appearance);
        if (fields) fillIn(deps, character.id, fields);
        events.publish(CharacterCreated, { characterId: character.id, accountId, slot });
        return character;
      });
    },

    delete(characterId, { isByPlayer = false } = {}): void {
      const { accountId, slot } = requireCharacter(characterId);
      const presence = deps.presence;
      const reason = isByPlayer && presence.whyStay(characterId);
      if (reason) throw new Refusal(CannotDelete({ reason }));
      store.transact('characters.delete', () => {
        events.propose(DeletingCharacter, { characterId, accountId, slot, isByPlayer });
        if (presence.selectedBy(accountId) === characterId) presence.deselect(accountId);
        presence.takeOut(characterId);
        events.publish(CharacterDeleted, { characterId, accountId, slot });
        descriptions.delete(characterId);
        rows.delete(characterId);
      });
    },
  };
}
