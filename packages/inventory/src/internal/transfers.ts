import { Refusal } from '@applejack/core';
import { ItemsMoved, MovingItems, bagId, type Arrival, type Transfer } from '../contract.ts';
import type { Cause, Stack } from '../services.ts';
import { checkCount, checkReason } from './bounds.ts';
import type { Deps } from './deps.ts';
import { withinLimits } from './load.ts';
import { BagInItself } from './messages.ts';
import type { Stock } from './stock.ts';

/** Makes the writes of one or two movements, if they are allowed and their result fits. `write` says where the items went. */
export type Carry = (
  transfers: readonly [Transfer, ...Transfer[]],
  write: () => readonly Arrival[],
) => void;

export function transferOf(stack: Stack, count: number, to: string | null, cause: Cause): Transfer {
  const { id: stackId, item, metadata, containerId: from } = stack;
  return { stackId, item, count, metadata, from, to, by: cause.by ?? null, reason: cause.reason };
}

export function createCarry({ events, store, transferPolicy: policy }: Deps, stock: Stock): Carry {
  const { containers, ground, stacks } = stock;

  function vet(transfer: Transfer): void {
    const { stackId, count, to, reason } = transfer;
    checkCount(count);
    checkReason(reason);
    if (to !== null) containers.require(to);
    policy.check(transfer);
    if (stackId !== null && to !== null) {
      const isInItself = containers.chain(to).some(({ id }) => id === bagId(stackId));
      if (isInItself) throw new Refusal(BagInItself());
    }
    propose(transfer);
  }

  /** What is in a bag is proposed as if it moved loose, or a bag would carry it past any guard. */
  function propose(transfer: Transfer): void {
    events.propose(MovingItems, transfer);
    if (transfer.stackId === null || transfer.to === null) return;
    for (const { id: stackId, item, count, metadata } of stacks.allIn(bagId(transfer.stackId)))
      events.propose(MovingItems, { ...transfer, stackId, item, count, metadata });
  }

  return (transfers, write) => {
    store.transact(transfers[0].reason, () => {
      transfers.forEach(vet);
      const arrivals = withinLimits(
        stock,
        transfers.flatMap(({ to }) => to ?? []),
        write,
      );
      const into = arrivals.filter(([id]) => id !== transfers[0].stackId);
      for (const { from } of transfers) if (from !== null) ground.sweep(from);
      for (const transfer of transfers)
        events.publish(ItemsMoved, transfer.to === null ? transfer : { ...transfer, into });
    });
  };
}
