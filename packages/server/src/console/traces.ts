import { Queries } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { Economy } from '@applejack/economy';
import { ItemTraceQuery, MoneyTraceQuery } from '@applejack/protocol';
import { traceItem } from './item-trace.ts';
import { MoneyTrace } from './money-trace.ts';

/** Answers where money and items came from. */
export function serveTraces(kernel: Pick<Kernel, 'query' | 'services'>): void {
  const economy = kernel.services.getRequiredService(Economy);
  const queries = kernel.services.getRequiredService(Queries);

  queries.handle(ItemTraceQuery, ({ input }) => traceItem(kernel, input.stackId));

  queries.handle(MoneyTraceQuery, async ({ actor, input: { account, payment } }) => {
    const amount = payment?.amount ?? Math.max(0, economy.balanceOf(account));
    const trace = new MoneyTrace(kernel, actor.locale);
    await trace.follow(account, amount, payment);
    return { amount, steps: trace.steps, untraced: trace.untraced };
  });
}
