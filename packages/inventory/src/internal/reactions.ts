import { CharacterCreated, CharacterDeleted } from '@applejack/characters';
import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { carriedId, claimBoxId } from '../contract.ts';
import type { Deps } from './deps.ts';

/** By `<account id>:<slot>`. It outlives the character, so that remaking one earns nothing. */
const EquippedSlots = defineTable({
  name: 'inventory.equipped-slots',
  row: z.object({ id: z.string() }),
});

export function followCharacters(deps: Deps): void {
  const { events, inventory, items, log, store } = deps;
  const { startingItems } = deps.settings;
  const equipped = store.open(EquippedSlots);

  events.subscribe(
    CharacterCreated,
    ({ characterId, accountId, slot }) => {
      const id = `${accountId}:${slot}`;
      if (equipped.get(id)) return;
      equipped.put({ id });
      for (const [item, count] of Object.entries(startingItems)) {
        if (items.get(item))
          inventory.deliver(characterId, { item, count }, 'inventory.starting-items');
        else log.warn(`A new character went without the starting item "${item}", which is inert.`);
      }
    },
    { delivery: 'atomic' },
  );

  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      inventory.clear(carriedId(characterId), 'characters.deleted');
      inventory.clear(claimBoxId(characterId), 'characters.deleted');
    },
    { delivery: 'atomic' },
  );
}
