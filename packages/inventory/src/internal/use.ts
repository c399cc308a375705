import { Refusal } from '@applejack/core';
import { ItemUsed, UsingItem } from '../contract.ts';
import { Inventory } from '../services.ts';
import type { Deps } from './deps.ts';
import { NoAccess, NotCarried, Spoiled } from './messages.ts';
import type { Stock } from './stock.ts';
import { destroy } from './supply.ts';
import type { Carry } from './transfers.ts';

const REASON = 'inventory.use';

export function createUse(deps: Deps, stock: Stock, carry: Carry): Inventory['use'] {
  const { events, store } = deps;
  const { items, stacks } = stock;

  return (characterId, stackId) => {
    const inventory = deps.inventory;
    const stack = stacks.require(stackId);
    const { containerId, item, metadata } = stack;
    if (inventory.carrierOf(containerId) !== characterId) throw new Refusal(NotCarried());
    if (!inventory.mayOpen(characterId, containerId)) throw new Refusal(NoAccess());
    const { consumable, effects } = items.require(item);
    if (stack.isSpoiled) throw new Refusal(Spoiled({ item: items.nameOf(item) }));

    store.transact(REASON, () => {
      events.propose(UsingItem, { characterId, stackId, item, metadata });
      // It goes first, so that an effect which leaves something behind can have its slot.
      if (consumable && effects.length) {
        destroy(stock, carry, stack, 1, { by: characterId, reason: REASON });
      }
      items.applyEffects({ characterId, item, metadata });
      events.publish(ItemUsed, { characterId, stackId, item, metadata });
    });
  };
}
