import type { CharacterData } from '@applejack/characters';
import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { carriedId, claimBoxId } from '../contract.ts';
import type { Deps } from './deps.ts';
import { carriedLuggage } from './luggage.ts';
import { StackRows } from './stacks.ts';
import type { Stock } from './stock.ts';

/** By `<account id>:<slot>`. It outlives the character, so that remaking one earns nothing. */
const EquippedSlots = defineTable({
  name: 'inventory.equipped-slots',
  row: z.object({ id: z.string() }),
});

const OWN_CONTAINER = /^(?:carried|claim-box):(.+)$/;

export function belongingsData(deps: Deps, stock: Stock): CharacterData {
  const { characters, inventory, items, log, store } = deps;
  const { startingItems } = deps.settings;
  const equipped = store.open(EquippedSlots);

  const stacks = store.open(StackRows);

  return {
    owner: 'inventory',
    characterIds: () =>
      stacks.keys('container').flatMap((id) => OWN_CONTAINER.exec(String(id))?.[1] ?? []),
    created(characterId): void {
      const { accountId, slot } = characters.require(characterId);
      const id = `${accountId}:${slot}`;
      if (equipped.get(id) || !deps.travellers.isNative(characterId)) return;
      equipped.put({ id });
      for (const [item, count] of Object.entries(startingItems)) {
        if (items.get(item))
          inventory.deliver(characterId, { item, count }, 'inventory.starting-items');
        else log.warn(`A new character went without the starting item "${item}", which is inert.`);
      }
    },
    luggage: carriedLuggage(deps, stock),
    deleted(characterId): void {
      for (const id of [carriedId(characterId), claimBoxId(characterId)]) {
        if (stacks.count('container', id)) inventory.clear(id, 'characters.deleted');
      }
    },
  };
}
