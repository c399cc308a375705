import { cashAccount } from '@applejack/economy';
import { ContainerAccessRules, carriedId } from '@applejack/inventory';
import { CompletingTrade, MAX_OFFERED_STACKS, TradeCompleted } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Completed } from './messages.ts';
import { Sides, type Side } from './tables.ts';

const ESCROW = 'commerce.escrow';
const REASON = 'commerce.trade';

/** Exchanges two confirmed offers, in the caller's transaction. */
export type Swap = (pair: readonly [Side, Side]) => void;

export function createSwap({ economy, events, inventory, notices, registries, store }: Deps): Swap {
  const sides = store.open(Sides);

  // An escrow exists only within a swap. Opening it lets the transfer policy see who moves what.
  const rules = registries.open(ContainerAccessRules);
  rules.add((_, { kind }) => (kind === ESCROW ? 'allow' : undefined));

  function setAside({ id: by, stacks }: Side): string {
    const to = inventory.putContainer({ kind: ESCROW, key: by, slots: MAX_OFFERED_STACKS });
    for (const [slot, { stackId, count }] of stacks.entries()) {
      inventory.move({ stackId, to, count, slot }, { reason: REASON, by });
    }
    return to;
  }

  function handOver({ id, partnerId: by, money }: Side, escrow: string): void {
    for (const { id: stackId } of inventory.contents(escrow)) {
      inventory.move({ stackId, to: carriedId(by) }, { reason: REASON, by });
    }
    inventory.deleteContainer(escrow);
    if (money) economy.transfer(cashAccount(id), cashAccount(by), money, REASON);
  }

  return (pair) => {
    const offers = pair.map(({ id, money, stacks }) => ({ characterId: id, money, stacks }));
    const swap = { tradeId: pair[0].tradeId, offers };
    events.propose(CompletingTrade, swap);
    for (const { id } of pair) sides.delete(id);
    // Both offers leave before either arrives, so two full inventories can still swap.
    const parcels = pair.map((side) => ({ side, escrow: setAside(side) }));
    for (const { side, escrow } of parcels) handOver(side, escrow);
    events.publish(TradeCompleted, swap);
    notices.toast({ characterIds: pair.map(({ id }) => id) }, Completed(), 'success');
  };
}
