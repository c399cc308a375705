import { AnyStatementQuery, MINT } from '@applejack/economy/contract';
import type { Kernel } from '@applejack/core/host';
import type { MoneyStep } from '@applejack/protocol';
import type { z } from 'zod';
import { ask } from './ask.ts';

const MAX_DEPTH = 8;
const MAX_STEPS = 200;
const MAX_PAGES = 300;

type Line = z.output<typeof AnyStatementQuery.output>['lines'][number];
type Payment = Pick<Line, 'sequence' | 'to' | 'amount'>;

/** One search for where money came from. An account is taken to spend its newest money first. */
export class MoneyTrace {
  readonly steps: MoneyStep[] = [];
  untraced = 0;
  readonly #kernel: Pick<Kernel, 'query'>;
  readonly #locale: string | undefined;
  #pageCount = 0;

  constructor(kernel: Pick<Kernel, 'query'>, locale: string | undefined) {
    this.#kernel = kernel;
    this.#locale = locale;
  }

  /** Explains the newest `amount` that the account has now, or had just before a payment. */
  async follow(account: string, amount: number, payment?: Payment, depth = 0): Promise<void> {
    if (account === MINT || !amount) return;
    let wanted = amount;
    let spent = 0;
    for await (const line of depth < MAX_DEPTH ? this.#linesBefore(account, payment) : []) {
      spent -= line.change;
      if (spent >= 0) continue;
      if (this.steps.length >= MAX_STEPS) break;
      const share = Math.min(wanted, -spent);
      spent = 0;
      wanted -= share;
      this.steps.push({ ...line, depth, share });
      await this.follow(line.from, share, line, depth + 1);
      if (!wanted) break;
    }
    this.untraced += wanted;
  }

  async *#linesBefore(account: string, payment: Payment | undefined): AsyncIterable<Line> {
    let before: string | null | undefined = payment && String(payment.sequence);
    let isPast = !payment;
    while (before !== null && this.#pageCount++ < MAX_PAGES) {
      const input: z.input<typeof AnyStatementQuery.input> = { account, before, limit: 100 };
      const page = await ask(this.#kernel, AnyStatementQuery, input, this.#locale);
      for (const line of page.lines) {
        if (isPast || line.sequence !== payment?.sequence) yield line;
        else isPast = line.to === payment.to && line.amount === payment.amount;
      }
      before = page.next;
    }
  }
}
