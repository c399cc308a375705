import { CharacterCreated, CharacterDeleted } from '@applejack/characters';
import { EventBus, Log, Store, defineTable, type ServiceResolver } from '@applejack/core';
import { Items } from '@applejack/items';
import { z } from 'zod';
import { carriedId, claimBoxId } from '../contract.ts';
import { Inventory } from '../services.ts';
import type { Settings } from './settings.ts';

/** By `<account id>:<slot>`. It outlives the character, so that remaking one earns nothing. */
const EquippedSlots = defineTable({
  name: 'inventory.equipped-slots',
  row: z.object({ id: z.string() }),
});

export function followCharacters(services: ServiceResolver, { startingItems }: Settings): void {
  const events = services.getRequiredService(EventBus);
  const inventory = services.getRequiredService(Inventory);
  const items = services.getRequiredService(Items);
  const log = services.getRequiredService(Log);
  const equipped = services.getRequiredService(Store).open(EquippedSlots);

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
