import type { Holder } from '@applejack/characters';
import { DOLLARS, Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import {
  AccountFrozen,
  FreezingAccount,
  MINT,
  MoneyMoved,
  MovingMoney,
  accountHolder,
  type Audit,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import {
  Frozen,
  InsufficientFunds,
  InvalidAmount,
  InvalidReason,
  InvalidStep,
  MintExhausted,
  OverCap,
  SameAccount,
  UnknownAccount,
} from './messages.ts';
import { createTally } from './supply.ts';

const MAX_REASON_LENGTH = 200;

/** What `Sharing` calls money. */
export const MONEY = 'economy.money';

function holderOf(account: string): Holder | null {
  if (account === MINT) return null;
  const characterId = accountHolder(account);
  return characterId === undefined ? { pool: account } : { characterId };
}

/** An account's id tells its kind, so a new kind needs no new field. */
export const Balances = defineTable({
  name: 'economy.balances',
  row: z.object({ id: z.string(), balance: z.int() }),
});

/** By account. Few are frozen, so a payment only looks here and finds nothing. */
const FrozenAccounts = defineTable({
  name: 'economy.frozen-accounts',
  row: z.object({ id: z.string() }),
});

/** The only writer of balances. It treats every account but the mint alike. */
export interface Ledger {
  readonly has: (account: string) => boolean;
  readonly balanceOf: (account: string) => number;
  readonly open: (account: string) => void;
  readonly close: (account: string, reason: string) => void;
  readonly move: (from: string, to: string, amount: number, reason: string) => void;
  /** Like `move`, from an account that may be frozen, and between any two characters. */
  readonly force: Ledger['move'];
  /** Like `force`, and asks no guard. It is for money that only changes worlds, and must not be stranded. */
  readonly restore: Ledger['move'];
  readonly isFrozen: (account: string) => boolean;
  readonly setFrozen: (account: string, isFrozen: boolean) => void;
  readonly audit: () => Audit;
}

export function createLedger(deps: Deps): Ledger {
  const { economy, events, sharing, store } = deps;
  const { currency, maxBalance } = deps.settings;
  const isDollars = currency.format === DOLLARS.format && !currency.decimals;
  const whyInvalid = isDollars ? InvalidAmount() : InvalidStep({ step: 1 });
  const balances = store.open(Balances);
  const frozen = store.open(FrozenAccounts);
  const tally = createTally(deps);

  const isFrozen = (account: string): boolean => frozen.get(account) !== undefined;

  const has = (account: string): boolean => account === MINT || balances.get(account) !== undefined;

  function balanceOf(account: string): number {
    const row = balances.get(account);
    if (row) return row.balance;
    if (account === MINT) return 0;
    throw new Refusal(UnknownAccount());
  }

  function post(
    from: string,
    to: string,
    amount: number,
    reason: string,
    how: 'move' | 'force' | 'restore' = 'move',
  ): void {
    const isForced = how !== 'move';
    if (!Number.isSafeInteger(amount) || amount <= 0)
      throw new Refusal(InvalidAmount.key, whyInvalid);
    if (!reason || reason.length > MAX_REASON_LENGTH) {
      throw new Refusal(InvalidReason({ max: MAX_REASON_LENGTH }));
    }
    if (from === to) throw new Refusal(SameAccount());
    const left = balanceOf(from) - amount;
    const reached = balanceOf(to) + amount;
    if (left < 0 && from !== MINT) throw new Refusal(InsufficientFunds({ amount }));
    if (reached > maxBalance) throw new Refusal(OverCap({ max: maxBalance }));
    // Past this the mint's balance would be rounded, and the sum would drift from zero.
    if (!Number.isSafeInteger(left)) throw new Refusal(MintExhausted());

    const movement = { from, to, amount, reason };
    if (how !== 'restore') events.propose(MovingMoney, movement);
    store.transact('economy.transfer', () => {
      balances.put({ id: from, balance: left });
      balances.put({ id: to, balance: reached });
      sharing.record({
        from: holderOf(from),
        to: holderOf(to),
        what: MONEY,
        amount,
        left: () => left,
        isForced,
      });
      if (from === MINT) tally(reason, 'minted', amount);
      else if (to === MINT) tally(reason, 'burned', amount);
      events.publish(MoneyMoved, movement);
    });
  }

  function move(from: string, to: string, amount: number, reason: string): void {
    if (economy.isFrozen(from)) throw new Refusal(Frozen());
    post(from, to, amount, reason);
  }

  return {
    has,
    balanceOf,
    move,
    force(from, to, amount, reason): void {
      post(from, to, amount, reason, 'force');
    },
    restore(from, to, amount, reason): void {
      post(from, to, amount, reason, 'restore');
    },
    isFrozen,
    setFrozen(account, wanted): void {
      if (account === MINT || !has(account)) throw new Refusal(UnknownAccount());
      if (isFrozen(account) === wanted) return;
      const change = { account, isFrozen: wanted };
      events.propose(FreezingAccount, change);
      store.transact('economy.freeze', () => {
        if (wanted) frozen.put({ id: account });
        else frozen.delete(account);
        events.publish(AccountFrozen, change);
      });
    },
    audit(): Audit {
      const sum = balances.all().reduce((total, { balance }) => total + BigInt(balance), 0n);
      return { sum: Number(sum), accountCount: balances.size(), isBalanced: sum === 0n };
    },

    open(account): void {
      if (has(account)) return;
      store.transact('economy.open-account', () => balances.put({ id: account, balance: 0 }));
    },

    close(account, reason): void {
      const balance = balanceOf(account);
      store.transact('economy.close-account', () => {
        if (balance) move(account, MINT, balance, reason);
        // An atomic subscriber may have paid into it, and deleting that would break the sum.
        if (balanceOf(account)) throw new Error(`${account} was paid while it was being closed.`);
        balances.delete(account);
        frozen.delete(account);
      });
    },
  };
}
