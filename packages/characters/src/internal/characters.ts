import { Name, hasLookAlike, nameKey } from '@applejack/accounts';
import { Refusal, type Phrase } from '@applejack/core';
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
import { CharacterRows, Descriptions, TravellerRows } from './character-tables.ts';
import type { Deps } from './deps.ts';
import { fillIn } from './fields.ts';
import {
  Away,
  CannotDelete,
  InvalidDescription,
  InvalidName,
  NameLooksTaken,
  NameTaken,
  NoAccount,
  TooMany,
  UnknownCharacter,
} from './messages.ts';

/** Control characters other than a line break, and halves of surrogate pairs. */
const NOT_TEXT = /(?!\n)[\p{Cc}\p{Cs}]/u;

export function lowestFreeSlot(characters: readonly Character[]): number {
  const gap = characters.findIndex(({ slot }, position) => slot !== position);
  return gap < 0 ? characters.length : gap;
}

/** Why a new character cannot have a name. */
export function whyTaken({ characters, store }: Deps, name: string): Phrase | undefined {
  if (characters.named(name)) return NameTaken({ name });
  return hasLookAlike(store.open(CharacterRows), name) ? NameLooksTaken({ name }) : undefined;
}

export function createCharacters(deps: Deps): Characters {
  const { accounts, events, random, settings, store } = deps;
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
      const taken = whyTaken(deps, name);
      if (taken) throw new Refusal(NameTaken.key, taken);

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
      if (deps.travellers.isAway(characterId)) throw new Refusal(Away());
      const reason = isByPlayer && presence.whyStay(characterId);
      if (reason) throw new Refusal(CannotDelete({ reason }));
      store.transact('characters.delete', () => {
        events.propose(DeletingCharacter, { characterId, accountId, slot, isByPlayer });
        if (presence.selectedBy(accountId) === characterId) presence.deselect(accountId);
        presence.takeOut(characterId);
        events.publish(CharacterDeleted, { characterId, accountId, slot });
        descriptions.delete(characterId);
        store.open(TravellerRows).delete(characterId);
        rows.delete(characterId);
      });
    },
  };
}
