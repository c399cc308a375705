import { Refusal } from '@applejack/core';
import { carriedId, claimBoxId } from '../contract.ts';
import { Inventory } from '../services.ts';
import { MAX_DELIVERED_STACKS } from './bounds.ts';
import type { Deps } from './deps.ts';
import { ClaimBoxFull, SentToClaimBox } from './messages.ts';
import type { Stock } from './stock.ts';

export type Delivery = Pick<Inventory, 'deliver' | 'deliverStack'>;

export function createDelivery(deps: Deps, { items, stacks }: Stock): Delivery {
  const { characters, notices, store } = deps;
  const inventory = (): Inventory => deps.inventory;

  function send(characterId: string, item: string, putIn: (containerId: string) => void): string {
    characters.require(characterId);
    try {
      putIn(carriedId(characterId));
      return carriedId(characterId);
    } catch (error) {
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
    }
    // A refusal that was not about room, such as a bad count, is thrown again here.
    putIn(claimBoxId(characterId));
    notices.toast({ characterId }, SentToClaimBox({ item: items.nameOf(item) }), 'warning');
    return claimBoxId(characterId);
  }

  return {
    deliver: (characterId, goods, reason) =>
      send(characterId, goods.item, (to) => {
        store.transact(reason, () => {
          inventory().add(to, goods, reason);
          const isOver =
            to === claimBoxId(characterId) && stacks.allIn(to).length > MAX_DELIVERED_STACKS;
          if (isOver) throw new Refusal(ClaimBoxFull());
        });
      }),
    deliverStack: (characterId, stackId, reason) =>
      send(characterId, stacks.require(stackId).item, (to) => {
        inventory().move({ stackId, to }, { reason });
      }),
  };
}
