import type { MoneyStep, MoneyTraceQuery, Trace } from '@applejack/console/contract';
import type { HistoryLine, HistoryPage, OpenHistory, PayloadOf } from '@applejack/core';
import type { z } from 'zod';
import { MINT, MoneyMoved } from '../contract.ts';
import { ReasonLabels } from '../services.ts';
import type { Deps } from './deps.ts';
import { DEPARTURE } from './luggage.ts';
import { Statements } from './statements.ts';

const MAX_DEPTH = 8;
const MAX_STEPS = 200;
const MAX_PAGES = 300;

type Payment = PayloadOf<typeof MoneyMoved> &
  Pick<HistoryLine, 'sequence' | 'realTimeMs' | 'cursor'>;

/** Some of an account's money at one moment: the `amount` that lies below its newest `offset`. */
interface Slice {
  readonly account: string;
  /** A history cursor. Without one, it is now. */
  readonly before?: string;
  readonly offset: number;
  readonly amount: number;
}

/**
 * One search for where money came from. An account is a pile of coins, and a payment moves coins one
 * by one from the top of one pile to the top of another. Each coin thus has one past, whoever asks.
 */
class Search {
  readonly steps: (Payment & Pick<MoneyStep, 'depth' | 'share'>)[] = [];
  untraced = 0;
  readonly #history: OpenHistory;
  #pageCount = 0;

  constructor(history: OpenHistory) {
    this.#history = history;
  }

  async follow({ account, before, offset, amount }: Slice, depth = 0): Promise<void> {
    if (account === MINT || !amount) return;
    let [above, wanted] = [offset, amount];
    for await (const payment of depth < MAX_DEPTH ? this.#payments(account, before) : []) {
      above += payment.from === account ? payment.amount : -payment.amount;
      if (above >= 0) continue;
      if (this.steps.length >= MAX_STEPS) break;
      // The payment's lowest `-above` coins remain. They left the payer first, so were on top there.
      const share = Math.min(wanted, -above);
      this.steps.push({ ...payment, depth, share });
      const source = { account: payment.from, before: payment.cursor, offset: -above - share };
      await this.follow({ ...source, amount: share }, depth + 1);
      [above, wanted] = [0, wanted - share];
      if (!wanted) break;
    }
    this.untraced += wanted;
  }

  /** Into and out of an account, newest first. */
  async *#payments(account: string, start: string | undefined): AsyncIterable<Payment> {
    let before: string | null | undefined = start;
    while (before !== null && this.#pageCount++ < MAX_PAGES) {
      const page: HistoryPage = await this.#history.page(account, { before, limit: 100 });
      for (const { sequence, realTimeMs, cursor, payload } of page.lines)
        yield { ...MoneyMoved.schema.parse(payload), sequence, realTimeMs, cursor };
      before = page.next;
    }
  }

  /** Follows what an account's holder took to another world in one commit, and gives how much that was. */
  async followDeparture(account: string, departure: number): Promise<number> {
    for await (const { sequence, reason, amount, cursor } of this.#payments(
      account,
      String(departure),
    )) {
      if (sequence !== departure) break;
      if (reason !== DEPARTURE) continue;
      await this.follow({ account, before: cursor, offset: 0, amount });
      return amount;
    }
    return 0;
  }

  /** Follows the money of one payment. If the journal does not have it, all is untraced. */
  async followPayment(
    account: string,
    sought: { sequence: number; to: string; amount: number; followedBy?: number },
  ): Promise<void> {
    if (account === MINT) return;
    let { followedBy = 0 } = sought;
    for await (const { sequence, to, amount, cursor } of this.#payments(
      account,
      String(sought.sequence),
    )) {
      if (sequence !== sought.sequence) break;
      if (to !== account && to === sought.to && amount === sought.amount && followedBy-- === 0)
        return this.follow({ account, before: cursor, offset: 0, amount });
    }
    this.untraced += sought.amount;
  }
}

export function createMoneyTrace({ economy, history, messages, registries }: Deps): Trace {
  const statements = history.open(Statements);
  const labels = registries.open(ReasonLabels);
  return {
    kind: 'money',
    follow: async (
      { account, payment },
      { locale, departure },
    ): Promise<z.input<typeof MoneyTraceQuery.output>> => {
      const search = new Search(statements);
      // No `await` may come between reading the balance and asking for the first page.
      let amount = payment?.amount ?? Math.max(0, economy.balanceOf(account));
      if (payment) await search.followPayment(account, payment);
      else if (departure === undefined) await search.follow({ account, offset: 0, amount });
      else amount = await search.followDeparture(account, departure);
      const steps = search.steps.map(({ reason, ...step }) => ({
        ...step,
        description: messages.format(labels.get(reason)?.label ?? reason, locale),
      }));
      return { amount, steps, untraced: search.untraced };
    },
  };
}
