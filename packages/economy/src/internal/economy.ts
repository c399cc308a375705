import { Refusal } from '@applejack/core';
import { MINT, cashAccount } from '../contract.ts';
import type { Economy, PricePolicy, PriceRequest } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';
import { InvalidAccount } from './messages.ts';

/** The ledger's own kinds of account are `<kind>:<id>`, which this can never match. */
const OWNED_ACCOUNT = /^(?=.{3,200}$)[\w-]+\.[\w.:-]+$/;

function requireOwned(account: string): void {
  if (!OWNED_ACCOUNT.test(account)) throw new Refusal(InvalidAccount({ account }));
}

export const listPrices: PricePolicy = {
  priceOf: ({ listPrice }) => listPrice,
  payoutOf: ({ listPrice }) => listPrice,
};

const isDollars = (amount: number): boolean => Number.isSafeInteger(amount) && amount >= 0;

export function createEconomy({ economy, pricePolicy }: Deps, ledger: Ledger): Economy {
  function ask(method: keyof PricePolicy, request: PriceRequest): number {
    if (!isDollars(request.listPrice))
      throw new TypeError(
        `"listPrice" must be whole dollars, 0 or more, not ${request.listPrice}.`,
      );
    const amount = pricePolicy[method](request);
    if (isDollars(amount)) return amount;
    throw new Error(
      `PricePolicy.${method} gave ${amount} for ${request.reason}. It must give whole dollars, 0 or more.`,
    );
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
    cashOf: (characterId) => economy.balanceOf(cashAccount(characterId)),

    charge(characterId, amount, reason): void {
      economy.transfer(cashAccount(characterId), MINT, amount, reason);
    },

    pay(characterId, amount, reason): void {
      economy.transfer(MINT, cashAccount(characterId), amount, reason);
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
