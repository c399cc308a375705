import { Refusal } from '@applejack/core';
import {
  CharacterListView,
  CurrentCharacterView,
  AppearancesView,
  CharacterLookView,
  NamedCharacterView,
} from '../contract.ts';
import { accountOf } from './commands.ts';
import type { Deps } from './deps.ts';
import { UnknownCharacter } from './messages.ts';

export function showCharacters(deps: Deps): void {
  const { characters, conditions, health, presence, views } = deps;

  views.provide(CharacterListView, ({ actor }) => ({
    characters: characters
      .ofAccount(accountOf(actor))
      .filter(({ id }) => !deps.travellers.isAway(id)),
    selectedId: presence.selectedBy(accountOf(actor)) ?? null,
  }));

  views.provide(CurrentCharacterView, ({ actor: { characterId } }) => ({
    id: characterId,
    name: characters.require(characterId).name,
    description: characters.descriptionOf(characterId),
    health: health.get(characterId),
    conditions: conditions.of(characterId),
  }));

  views.provide(AppearancesView, ({ input }) => ({
    appearances: input.characterIds
      .filter((id) => characters.get(id))
      .map((characterId) => ({ characterId, appearance: deps.appearances.of(characterId) })),
  }));

  views.provide(CharacterLookView, ({ input }) =>
    deps.looks.of(characters.require(input.characterId).id),
  );

  views.provide(NamedCharacterView, ({ input }) => {
    const character = characters.named(input.name);
    if (!character) throw new Refusal(UnknownCharacter());
    return { characterId: character.id, name: character.name };
  });
}
