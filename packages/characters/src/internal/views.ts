import { Hud, Views, definePanel, type Block, type ServiceResolver } from '@applejack/core';
import { CharacterListView, CurrentCharacterView } from '../contract.ts';
import { Characters, Conditions, Health, Presence } from '../services.ts';
import { accountOf } from './commands.ts';
import { AwaitingRespawn, HealthLabel } from './messages.ts';
import type { Settings } from './settings.ts';

const HealthPanel = definePanel({ name: 'characters.health', title: HealthLabel() });

export function showCharacters(services: ServiceResolver, { maxHealth }: Settings): void {
  const characters = services.getRequiredService(Characters);
  const conditions = services.getRequiredService(Conditions);
  const health = services.getRequiredService(Health);
  const presence = services.getRequiredService(Presence);
  const views = services.getRequiredService(Views);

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

  services.getRequiredService(Hud).register(HealthPanel, ({ actor: { characterId } }) => {
    const value = health.get(characterId);
    const bar: Block = { type: 'bar', label: HealthLabel(), value, max: maxHealth };
    return value > 0 ? [bar] : [bar, { type: 'text', text: AwaitingRespawn() }];
  });
}
