import { Refusal, definePanel, type Block } from '@applejack/core';
import { CharacterListView, CurrentCharacterView, NamedCharacterView } from '../contract.ts';
import { accountOf } from './commands.ts';
import type { Deps } from './deps.ts';
import { AwaitingRespawn, HealthLabel, UnknownCharacter } from './messages.ts';

const HealthPanel = definePanel({ name: 'characters.health', title: HealthLabel() });

export function showCharacters(deps: Deps): void {
  const { characters, conditions, health, hud, presence, views } = deps;
  const { maxHealth } = deps.settings;

  views.provide(CharacterListView, ({ actor }) => ({
    characters: characters.ofAccount(accountOf(actor)),
    selectedId: presence.selectedBy(accountOf(actor)) ?? null,
  }));

  views.provide(CurrentCharacterView, ({ actor: { characterId } }) => ({
    id: characterId,
    name: characters.require(characterId).name,
    description: characters.descriptionOf(characterId),
    health: health.get(characterId),
    conditions: conditions.of(characterId),
  }));

  views.provide(NamedCharacterView, ({ input }) => {
    const character = characters.named(input.name);
    if (!character) throw new Refusal(UnknownCharacter());
    return { characterId: character.id, name: character.name };
  });

  hud.register(HealthPanel, ({ actor: { characterId } }) => {
    const value = health.get(characterId);
    const bar: Block = { type: 'bar', label: HealthLabel(), value, max: maxHealth };
    return value > 0 ? [bar] : [bar, { type: 'text', text: AwaitingRespawn() }];
  });
}
