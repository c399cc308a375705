import { OwnCharacter } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { bagId, carriedId, claimBoxId } from '../contract.ts';
import { Inventory } from '../services.ts';
import { MAX_DELIVERED_STACKS } from './bounds.ts';
import type { Deps } from './deps.ts';
import { ClaimBoxFull, SentToClaimBox } from './messages.ts';
import { withheldFrom } from './own-characters.ts';
import type { Stock } from './stock.ts';

export type Delivery = Pick<Inventory, 'deliver' | 'deliverStack'>;

export function createDelivery(deps: Deps, stock: Stock): Delivery {
  const { items, stacks } = stock;
  const { characters, notices, store } = deps;
  const inventory = (): Inventory => deps.inventory;

  function send(characterId: string, item: string, putIn: (containerId: string) => void): string {
    characters.require(characterId);
    try {
      // What one who is away carries is in another world, so there is no telling whether this would fit.
      const to = deps.travellers.isAway(characterId)
        ? claimBoxId(characterId)
        : carriedId(characterId);
      putIn(to);
      return to;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
    }
    // A refusal that was not about room, such as a bad count, is thrown again here.
    putIn(claimBoxId(characterId));
    notices.toast({ characterId }, SentToClaimBox({ item: items.nameOf(item) }), 'warning');
    return claimBoxId(characterId);
  }

  const sendStack: Delivery['deliverStack'] = (characterId, stackId, reason) =>
    send(characterId, stacks.require(stackId).item, (to) => {
      inventory().move({ stackId, to }, { reason });
    });

  /** Gives the character's siblings back what they left, so that a stash can always be emptied. */
  const sortOut: Delivery['deliverStack'] = (characterId, stackId, reason) => {
    for (const { id } of stacks.in(bagId(stackId))) sortOut(characterId, id, reason);
    for (const stake of withheldFrom(deps, stock, characterId, stacks.require(stackId))) {
      const count = Math.min(stake.amount, stacks.get(stackId)?.count ?? 0);
      if (!count) break;
      if (stake.characterId === null) inventory().remove(stackId, count, reason);
      else inventory().move({ stackId, to: claimBoxId(stake.characterId), count }, { reason });
    }
    return stacks.get(stackId) ? sendStack(characterId, stackId, reason) : claimBoxId(characterId);
  };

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
    deliverStack(characterId, stackId, reason): string {
      try {
        return sendStack(characterId, stackId, reason);
      } catch (error) {
        if (!(error instanceof Refusal) || error.code !== OwnCharacter.key) throw error;
        return store.transact(reason, () => sortOut(characterId, stackId, reason));
      }
    },
  };
}
