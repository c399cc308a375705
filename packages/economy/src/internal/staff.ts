import { Refusal, type OpenHistory, type PayloadOf } from '@applejack/core';
import {
  AuditQuery,
  Freeze,
  MINT,
  MoneyMoved,
  MovementReversed,
  Reverse,
  Seize,
  accountHolder,
  cashHolder,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';
import { crossesWorlds } from './luggage.ts';
import {
  AlreadyReversed,
  InsufficientFunds,
  ReversalOfJourney,
  ShortOfReversal,
  UnknownAccount,
  UnknownMovement,
} from './messages.ts';
import { Statements } from './statements.ts';
import { Reversals, SharedAccounts, reversalKey } from './tables.ts';

/** The reason of each such movement that the commit really had. */
async function reasonsOf(
  history: OpenHistory,
  { sequence, from, to, amount }: PayloadOf<typeof MovementReversed>,
): Promise<string[]> {
  const reasons: string[] = [];
  let before: string | null = String(sequence);
  while (before !== null) {
    const page = await history.page(from === MINT ? to : from, { before, limit: 20 });
    for (const line of page.lines) {
      if (line.sequence !== sequence) return reasons;
      const moved = MoneyMoved.schema.parse(line.payload);
      if (moved.from === from && moved.to === to && moved.amount === amount)
        reasons.push(moved.reason);
    }
    before = page.next;
  }
  return reasons;
}

export function serveStaff(deps: Deps, ledger: Ledger): void {
  const { characters, commands, economy, events, queries, store } = deps;
  const history = deps.history.open(Statements);
  const reversals = store.open(Reversals);
  const shared = store.open(SharedAccounts);

  function requireMoneyToReturn({ to, amount }: PayloadOf<typeof MovementReversed>): void {
    const balance = ledger.balanceOf(to);
    if (to === MINT || balance >= amount) return;
    const holder = characters.get(accountHolder(to) ?? '');
    const name = (holder ?? shared.get(to))?.name ?? to;
    const kind = holder ? (cashHolder(to) ? 'cash' : 'bank') : 'other';
    throw new Refusal(InsufficientFunds.key, ShortOfReversal({ kind, name, balance, amount }));
  }

  commands.handle(Freeze, ({ input: { account, isFrozen } }) => {
    economy.setFrozen(account, isFrozen);
  });

  commands.handle(Seize, ({ input: { account, amount: wanted } }) => {
    if (account === MINT) throw new Refusal(UnknownAccount());
    const amount = wanted ?? ledger.balanceOf(account);
    if (amount) ledger.force(account, MINT, amount, Seize.name);
    return { amount };
  });

  commands.handle(Reverse, {
    prepare: ({ input }) => reasonsOf(history, input),
    decide({ input, prepared: reasons }): void {
      if (!reasons.length) throw new Refusal(UnknownMovement());
      if (reasons.some(crossesWorlds)) throw new Refusal(ReversalOfJourney());
      const id = reversalKey(input.sequence, input);
      const count = reversals.get(id)?.count ?? 0;
      if (count >= reasons.length) throw new Refusal(AlreadyReversed());
      requireMoneyToReturn(input);
      ledger.force(input.to, input.from, input.amount, Reverse.name);
      reversals.put({ id, count: count + 1 });
      events.publish(MovementReversed, input);
    },
  });

  queries.handle(AuditQuery, () => Promise.resolve(economy.audit()));
}
