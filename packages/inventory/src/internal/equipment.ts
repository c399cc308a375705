import { ConditionChanged } from '@applejack/characters';
import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { HAND } from '@applejack/items';
import { z } from 'zod';
import {
  EquippingItem,
  ItemEquipped,
  ItemUnequipped,
  ItemsMoved,
  UnequippingItem,
  carriedId,
} from '../contract.ts';
import type { Equipment, Stack } from '../services.ts';
import type { Deps } from './deps.ts';
import { CannotEquip, NoAccess, NotCarried, TakeOutFirst } from './messages.ts';

/** By `<character id>:<slot>`. A row only points at a stack, so equipping can neither make nor lose an item. */
export const EquipmentRows = defineTable({
  name: 'inventory.equipment',
  row: z.object({
    id: z.string(),
    characterId: z.string(),
    slot: z.string(),
    stackId: z.string(),
    item: z.string(),
    /** It was put away, and is the one to draw next. */
    isStowed: z.boolean(),
  }),
  indexes: { character: ({ characterId }) => characterId, stack: ({ stackId }) => stackId },
});
type Row = RowOf<typeof EquipmentRows>;

const ATOMIC = { delivery: 'atomic' } as const;

export const equipmentId = (characterId: string, slot: string): string => `${characterId}:${slot}`;

function stow({ events, store }: Deps, row: Row | undefined): void {
  if (!row || row.isStowed) return;
  const { characterId, slot, stackId, item } = row;
  store.open(EquipmentRows).put({ ...row, isStowed: true });
  events.publish(ItemUnequipped, { characterId, slot, stackId, item });
}

export function createEquipment(deps: Deps): Equipment {
  const { conditions, equipment, events, inventory, items, store } = deps;
  const rows = store.open(EquipmentRows);

  function stackOf(row: Row | undefined): Stack | undefined {
    if (!row || row.isStowed) return undefined;
    const { characterId, slot, stackId, item } = row;
    if (items.get(item)?.equip?.slot !== slot) return undefined;
    if (slot === HAND && conditions.of(characterId).length) return undefined;
    const stack = inventory.stack(stackId);
    return stack?.containerId === carriedId(characterId) ? stack : undefined;
  }

  return {
    in: (characterId, slot) => stackOf(rows.get(equipmentId(characterId, slot))),
    of: (characterId) => rows.find('character', characterId).flatMap((row) => stackOf(row) ?? []),

    equip(characterId, stackId): void {
      const stack = inventory.stack(stackId);
      if (!stack || inventory.carrierOf(stack.containerId) !== characterId)
        throw new Refusal(NotCarried());
      const { containerId, item } = stack;
      const slot = items.require(item).equip?.slot;
      if (slot === undefined) throw new Refusal(CannotEquip({ item: items.nameOf(item) }));
      if (containerId !== carriedId(characterId)) throw new Refusal(TakeOutFirst());
      if (!inventory.mayOpen(characterId, containerId)) throw new Refusal(NoAccess());
      const hindrance = slot === HAND && conditions.whyNot(characterId);
      if (hindrance) throw new Refusal(hindrance);
      if (equipment.in(characterId, slot)?.id === stackId) return;

      store.transact('inventory.equip', () => {
        const change = { characterId, slot, stackId, item };
        events.propose(EquippingItem, change);
        equipment.unequip(characterId, slot);
        rows.put({ ...change, id: equipmentId(characterId, slot), isStowed: false });
        events.publish(ItemEquipped, change);
      });
    },

    unequip(characterId, slot): void {
      const row = rows.get(equipmentId(characterId, slot));
      if (!row || row.isStowed) return;
      store.transact('inventory.unequip', () => {
        const { stackId, item } = row;
        events.propose(UnequippingItem, { characterId, slot, stackId, item });
        stow(deps, row);
      });
    },
  };
}

/** Puts an item away when it leaves its owner, or its owner can no longer hold it. */
export function followEquipment(deps: Deps): void {
  const { events, inventory, store } = deps;
  const rows = store.open(EquipmentRows);

  events.subscribe(
    ItemsMoved,
    ({ stackId }) => {
      if (stackId === null) return;
      for (const row of rows.find('stack', stackId)) {
        if (inventory.stack(stackId)?.containerId === carriedId(row.characterId)) continue;
        stow(deps, row);
        rows.delete(row.id);
      }
    },
    ATOMIC,
  );
  events.subscribe(
    ConditionChanged,
    ({ characterId, isActive }) => {
      if (isActive) stow(deps, rows.get(equipmentId(characterId, HAND)));
    },
    ATOMIC,
  );
}
