import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { MINT, SupplyView } from '../contract.ts';
import type { Deps } from './deps.ts';

/** A plugin may put an id in each reason, so their number has to be bounded. */
const MAX_REASONS = 200;
const OTHER_REASONS = '*';

/** By reason. Running totals can pass what a balance can hold, so they need not stay exact integers. */
const Flows = defineTable({
  name: 'economy.flows',
  row: z.object({ id: z.string(), minted: z.number(), burned: z.number() }),
});

/** Counts money that leaves or enters the mint. */
export type Tally = (reason: string, way: 'minted' | 'burned', amount: number) => void;

export function createTally({ store }: Deps): Tally {
  const flows = store.open(Flows);
  return (reason, way, amount) => {
    const id = flows.get(reason) || flows.size() < MAX_REASONS ? reason : OTHER_REASONS;
    const flow = flows.get(id) ?? { id, minted: 0, burned: 0 };
    flows.put({ ...flow, [way]: flow[way] + amount });
  };
}

export function showSupply({ economy, store, views }: Deps): void {
  const flows = store.open(Flows);
  views.provide(SupplyView, () => ({
    total: Math.abs(economy.balanceOf(MINT)),
    flows: flows.all().map(({ id, minted, burned }) => ({ reason: id, minted, burned })),
  }));
}
