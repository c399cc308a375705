import { Refusal } from '@applejack/core';
import { MINT, cashAccount } from '../contract.ts';
import type { Economy } from '../services.ts';
import type { Ledger } from './ledger.ts';
import { InvalidAccount } from './messages.ts';

/** The ledger's own kinds of account are `<kind>:<id>`, which this can never match. */
const OWNED_ACCOUNT = /^(?=.{3,200}$)[\w-]+\.[\w.:-]+$/;

function requireOwned(account: string): void {
  if (!OWNED_ACCOUNT.test(account)) throw new Refusal(InvalidAccount({ account }));
}

export function createEconomy(ledger: Ledger): Economy {
  return {
    balanceOf: ledger.balanceOf,
    hasAccount: ledger.has,
    transfer: ledger.move,
    isFrozen: ledger.isFrozen,
    setFrozen: ledger.setFrozen,
    audit: ledger.audit,
    cashOf: (characterId) => ledger.balanceOf(cashAccount(characterId)),

    charge(characterId, amount, reason): void {
      ledger.move(cashAccount(characterId), MINT, amount, reason);
    },

    pay(characterId, amount, reason): void {
      ledger.move(MINT, cashAccount(characterId), amount, reason);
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
