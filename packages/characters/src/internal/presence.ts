import { CharacterLocators, defineTable } from '@applejack/core';
import { z } from 'zod';
import { CharacterEntered, CharacterLeft } from '../contract.ts';
import { Presence } from '../services.ts';
import type { Deps } from './deps.ts';

/** By account id. */
const Selections = defineTable({
  name: 'characters.selections',
  row: z.object({ id: z.string(), characterId: z.string() }),
});

/** Stored, so that presence rolls back with its transaction and a boot knows who never left. */
const Online = defineTable({ name: 'characters.online', row: z.object({ id: z.string() }) });

export function createPresence({ characters, events, presence, store }: Deps): Presence {
  const selections = store.open(Selections);
  const online = store.open(Online);

  const isOnline = (characterId: string): boolean => online.get(characterId) !== undefined;
  const selectedBy = (accountId: string): string | undefined =>
    selections.get(accountId)?.characterId;

  function selectionToChange(accountId: string): string | undefined {
    const characterId = selectedBy(accountId);
    if (characterId !== undefined || !characters.get(accountId)) return characterId;
    throw new TypeError(
      `"accountId" is ${accountId}, which is a character's id. Give its accountId.`,
    );
  }

  function resume(accountId: string): void {
    const characterId = selectionToChange(accountId);
    if (characterId === undefined || isOnline(characterId)) return;
    store.transact('characters.resume', () => {
      online.put({ id: characterId });
      events.publish(CharacterEntered, { characterId });
    });
  }

  function suspend(accountId: string): void {
    const characterId = selectionToChange(accountId);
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
          presence.suspend(accountId);
          selections.put({ id: accountId, characterId });
        }
        presence.resume(accountId);
      });
    },

    deselect(accountId): void {
      store.transact('characters.leave', () => {
        presence.suspend(accountId);
        selections.delete(accountId);
      });
    },
  };
}

export function locateCharacters({ presence, registries }: Deps): void {
  const locators = registries.open(CharacterLocators);
  locators.add(({ accountId }) => {
    const characterId = accountId === undefined ? undefined : presence.selectedBy(accountId);
    return characterId !== undefined && presence.isOnline(characterId) ? characterId : undefined;
  });
}

/** No connection outlives the server. */
export function takeEveryoneOut({ characters, presence }: Deps): void {
  for (const id of presence.onlineIds()) presence.suspend(characters.require(id).accountId);
}
