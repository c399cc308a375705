import { LookLayers, type Look } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { DEFAULT_ITEM_ICON, HAND } from '@applejack/items';
import { Aims } from '@applejack/world';
import { Draw, Equip, Unequip, carriedId } from '../contract.ts';
import type { Stack } from '../services.ts';
import type { Deps } from './deps.ts';
import { EquipmentRows, equipmentId } from './equipment.ts';
import { DrawItem, NothingToDraw, PutItemAway } from './messages.ts';

const EQUIPMENT_LAYER = 200;

/** The commands of equipment, the quick way to draw and put away, and what others see. */
export function serveEquipment(deps: Deps): void {
  const { assets, commands, equipment, inventory, items, registries, store } = deps;
  const rows = store.open(EquipmentRows);

  function nextToDraw(characterId: string): Stack | undefined {
    const lastId = rows.get(equipmentId(characterId, HAND))?.stackId;
    const candidates = inventory
      .contents(carriedId(characterId))
      .filter(({ item }) => items.get(item)?.equip?.slot === HAND);
    return candidates.find(({ id }) => id === lastId) ?? candidates[0];
  }

  commands.handle(Equip, ({ actor, input }) => {
    equipment.equip(actor.characterId, input.stackId);
  });
  commands.handle(Unequip, ({ actor, input }) => {
    equipment.unequip(actor.characterId, input.slot);
  });
  commands.handle(Draw, ({ actor: { characterId } }) => {
    if (equipment.in(characterId, HAND)) {
      equipment.unequip(characterId, HAND);
      return;
    }
    const stack = nextToDraw(characterId);
    if (!stack) throw new Refusal(NothingToDraw());
    equipment.equip(characterId, stack.id);
  });

  registries.open(Aims).add({
    actions(characterId) {
      const held = equipment.in(characterId, HAND);
      if (held) {
        const label = PutItemAway({ item: items.nameOf(held.item) });
        return [{ label, command: Unequip, input: { slot: HAND }, order: 0 }];
      }
      const next = nextToDraw(characterId);
      if (!next) return [];
      const label = DrawItem({ item: items.nameOf(next.item) });
      return [{ label, command: Equip, input: { stackId: next.id }, order: 50 }];
    },
  });

  function lookOf({ item }: Stack): Partial<Look> {
    const { equip, icon = assets.url(DEFAULT_ITEM_ICON) } = items.require(item);
    return equip?.slot === HAND && icon ? { ...equip.look, held: icon } : { ...equip?.look };
  }

  registries.open(LookLayers).add({
    order: EQUIPMENT_LAYER,
    of: (characterId) =>
      equipment
        .of(characterId)
        .reduce<Partial<Look> | undefined>(
          (look, stack) => ({ ...look, ...lookOf(stack) }),
          undefined,
        ),
  });
}
