import { defineCancellableEvent, defineCommand, defineEvent } from '@applejack/core';
import { EquipmentSlot } from '@applejack/items/contract';
import { z } from 'zod';

const Change = z.object({
  characterId: z.string(),
  slot: z.string(),
  stackId: z.string(),
  item: z.string(),
});

/** A character is about to hold or wear an item. */
export const EquippingItem = defineCancellableEvent('inventory.equipping', Change);

/** A character holds or wears an item. */
export const ItemEquipped = defineEvent('inventory.equipped', Change);

/** A character is about to put an item away. Nothing asks when the item is lost, or can no longer be held. */
export const UnequippingItem = defineCancellableEvent('inventory.unequipping', Change);

/** A character has stopped holding or wearing an item, for whatever reason. */
export const ItemUnequipped = defineEvent('inventory.unequipped', Change);

/** It puts away whatever was in the item's slot. */
export const Equip = defineCommand({
  name: 'inventory.equip',
  description: 'Hold or wear an item that you carry',
  input: z.object({ stackId: z.string().min(1).max(100) }),
});

/** The item stays among what is carried. */
export const Unequip = defineCommand({
  name: 'inventory.unequip',
  description: 'Put away what you hold or wear',
  input: z.object({ slot: EquipmentSlot }),
});

/** It takes what was held last, or else the first carried item that can be held. */
export const Draw = defineCommand({
  name: 'inventory.draw',
  description: 'Take an item in hand, or put it away',
  alias: 'draw',
});
