import {
  CharacterLocators,
  EventBus,
  Registries,
  Store,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { z } from 'zod';
import { CharacterEntered, CharacterLeft } from '../contract.ts';
import { Characters, Presence } from '../services.ts';

/** By account id. */
const Selections = defineTable({
  name: 'characters.selections',
  row: z.object({ id: z.string(), characterId: z.string() }),
});

/** Stored, so that presence rolls back with its transaction and a boot knows who never left. */
const Online = defineTable({ name: 'characters.online', row: z.object({ id: z.string() }) });

export function createPresence(services: ServiceResolver): Presence {
  const characters = services.getRequiredService(Characters);
  const events = services.getRequiredService(EventBus);
  const store = services.getRequiredService(Store);
  const selections = store.open(Selections);
  const online = store.open(Online);

  const isOnline = (characterId: string): boolean => online.get(characterId) !== undefined;
  const selectedBy = (accountId: string): string | undefined =>
    selections.get(accountId)?.characterId;

  function resume(accountId: string): void {
    const characterId = selectedBy(accountId);
    if (characterId === undefined || isOnline(characterId)) return;
    store.transact('characters.resume', () => {
      online.put({ id: characterId });
      events.publish(CharacterEntered, { characterId });
    });
  }

  function suspend(accountId: string): void {
    const characterId = selectedBy(accountId);
    if (characterId === undefined || !isOnline(characterId)) return;
    store.transact('characters.suspend', () => {
      online.delete(characterId);
      events.publish(CharacterLeft, { characterId });
    });
  }

  return {
    isOnline,
    onlineIds: () => online.all().map(({ id }) => id),
    selectedBy,
    resume,
    suspend,

    select(characterId): void {
      const { accountId } = characters.require(characterId);
      store.transact('characters.select', () => {
        if (selectedBy(accountId) !== characterId) {
          suspend(accountId);
          selections.put({ id: accountId, characterId });
        }
        resume(accountId);
      });
    },

    deselect(accountId): void {
      store.transact('characters.leave', () => {
        suspend(accountId);
        selections.delete(accountId);
      });
    },
  };
}

export function locateCharacters(services: ServiceResolver): void {
  const presence = services.getRequiredService(Presence);
  const locators = services.getRequiredService(Registries).open(CharacterLocators);
  locators.add(({ accountId }) => {
    const characterId = accountId === undefined ? undefined : presence.selectedBy(accountId);
    return characterId !== undefined && presence.isOnline(characterId) ? characterId : undefined;
  });
}

/** No connection outlives the server. */
export function takeEveryoneOut(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const presence = services.getRequiredService(Presence);
  for (const id of presence.onlineIds()) presence.suspend(characters.require(id).accountId);
}
