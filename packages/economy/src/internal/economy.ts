import { Refusal, type Phrase } from '@applejack/core';
import { z } from 'zod';
import { MINT, cashAccount } from '../contract.ts';
import type { Economy, PricePolicy, PriceRequest } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';
import { Frozen, InsufficientFunds, InvalidAccount } from './messages.ts';

/** The ledger's own kinds of account are `<kind>:<id>`, which this can never match. */
const OWNED_ACCOUNT = /^(?=.{3,200}$)[\w-]+\.[\w.:-]+$/;

function requireOwned(account: string): void {
  if (!OWNED_ACCOUNT.test(account)) throw new Refusal(InvalidAccount({ account }));
}

export const listPrices: PricePolicy = {
  priceOf: ({ listPrice }) => listPrice,
  payoutOf: ({ listPrice }) => listPrice,
};

export const Price = z.int('A price is a whole number. Round it').min(0);

function cashAccountOf(characterId: unknown): string {
  if (typeof characterId === 'string') return cashAccount(characterId);
  throw new TypeError(
    `"characterId" comes first, and must be a string, not ${String(characterId)}.`,
  );
}

export function createEconomy({ economy, pricePolicy }: Deps, ledger: Ledger): Economy {
  function ask(method: keyof PricePolicy, request: PriceRequest): number {
    if (Number.isSafeInteger(request.listPrice) && request.listPrice >= 0)
      return pricePolicy[method](request);
    throw new TypeError(`"listPrice" must be a whole number, 0 or more, not ${request.listPrice}.`);
  }

  return {
    priceOf: (request) => ask('priceOf', request),
    payoutOf: (request) => ask('payoutOf', request),
    balanceOf: ledger.balanceOf,
    hasAccount: ledger.has,
    transfer: ledger.move,
    isFrozen: ledger.isFrozen,
    setFrozen: ledger.setFrozen,
    audit: ledger.audit,
    cashOf: (characterId) => economy.balanceOf(cashAccountOf(characterId)),

    charge(characterId, amount, reason): void {
      ledger.move(cashAccountOf(characterId), MINT, amount, reason);
    },

    whyNotCharge(characterId, amount): Phrase | undefined {
      if (!amount) return undefined;
      if (economy.isFrozen(cashAccountOf(characterId))) return Frozen();
      return economy.cashOf(characterId) < amount ? InsufficientFunds({ amount }) : undefined;
    },

    pay(characterId, amount, reason): void {
      ledger.move(MINT, cashAccountOf(characterId), amount, reason);
    },

    openAccount(account): void {
      requireOwned(account);
      ledger.open(account);
    },

    closeAccount(account, reason): void {
      requireOwned(account);
      ledger.close(account, reason);
    },
  };
}
