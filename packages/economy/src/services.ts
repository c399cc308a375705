import { defineRegistry, defineService, type Text } from '@applejack/core';
import type { AccountRole } from './contract.ts';

/**
 * A double-entry ledger of whole dollars. It works for offline characters too. An amount is a whole
 * number above 0, and a reason is 1 to 200 characters. What cannot be done throws a `Refusal`.
 */
export interface Economy {
  cashOf(characterId: string): number;
  /** Moves a character's cash to the mint. */
  charge(characterId: string, amount: number, reason: string): void;
  /** Gives a character cash from the mint. */
  pay(characterId: string, amount: number, reason: string): void;
  /** `account` is `MINT`, a `cashAccount(characterId)`, or a name given to `openAccount`. */
  balanceOf(account: string): number;
  /** Moves money between any two ledger accounts, wherever their holders are. */
  transfer(from: string, to: string, amount: number, reason: string): void;
  hasAccount(account: string): boolean;
  /** Opens an account named `<the caller's id>.<something>`, unless it is open already. */
  openAccount(account: string): void;
  /** Closes what `openAccount` opened. Any balance goes to the mint. */
  closeAccount(account: string, reason: string): void;
}

export const Economy = defineService<Economy>('Economy');

/** A character's right to use a ledger account through the bank. */
export interface AccountAccess {
  readonly account: string;
  readonly name: Text;
  readonly role: AccountRole;
}

/** Lists the accounts that a character may use now. It is asked at every use, and may only read. */
export type AccountAccessRule = (characterId: string) => readonly AccountAccess[];

/** Where modules and plugins let characters use accounts. The highest role counts. */
export const AccountAccessRules = defineRegistry<AccountAccessRule>('economy.access-rules');
