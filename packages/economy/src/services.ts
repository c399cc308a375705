import { defineRegistry, defineService, type Phrase, type Text } from '@applejack/core';
import type { AccountRole, Audit } from './contract.ts';

/**
 * A double-entry ledger, in the currency's smallest unit. It works for offline characters too. An amount is a whole
 * number above 0, and a reason is 1 to 200 characters. What cannot be done throws a `Refusal`.
 */
export interface Economy {
  cashOf(characterId: string): number;
  /** Moves a character's cash to the mint. */
  charge(characterId: string, amount: number, reason: string): void;
  /** Why `charge` would refuse, if the cash is frozen or too little. It is for an action's `unavailable`. */
  whyNotCharge(characterId: string, amount: number): Phrase | undefined;
  /** Gives a character cash from the mint. */
  pay(characterId: string, amount: number, reason: string): void;
  /** What `PricePolicy` has the character pay. Show this and charge this. It may be 0. */
  priceOf(request: PriceRequest): number;
  /** What `PricePolicy` has the character get for what it sells. It may be 0. */
  payoutOf(request: PriceRequest): number;
  /** `account` is `MINT`, a `cashAccount(characterId)`, or a name given to `openAccount`. */
  balanceOf(account: string): number;
  /** Moves money between any two ledger accounts, wherever their holders are. */
  transfer(from: string, to: string, amount: number, reason: string): void;
  hasAccount(account: string): boolean;
  /** Opens an account, unless it is open already. Its name must be `<your id>.<something>`. */
  openAccount(account: string): void;
  /** Closes one of your own accounts. Any balance goes to the mint. */
  closeAccount(account: string, reason: string): void;
  isFrozen(account: string): boolean;
  /** Money can enter a frozen account, but only staff can take any out. */
  setFrozen(account: string, isFrozen: boolean): void;
  /** Adds up every balance, so its cost grows with the town. */
  audit(): Audit;
}

export const Economy = defineService<Economy>('Economy');

/** Something that a character buys from the town, or sells to it. */
export interface PriceRequest {
  readonly characterId: string;
  /** The reason that the payment has in the ledger, such as `vehicles.buy`. */
  readonly reason: string;
  /** The id of the model, item, recipe or property, where there is one. */
  readonly subject?: string;
  /** The id of the shop, where there is one. */
  readonly shop?: string;
  /** For one, as content or settings give it. */
  readonly listPrice: number;
}

/** Decides prices, as whole numbers, 0 or more. The default is the list price. Views ask too, so it may only read. */
export interface PricePolicy {
  /** What the character pays for one. */
  priceOf(request: PriceRequest): number;
  /** What the character gets for one. */
  payoutOf(request: PriceRequest): number;
}
export const PricePolicy = defineService<PricePolicy>('PricePolicy');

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

/** Who may use which account. It works for offline characters too. */
export interface Bank {
  /** A character's own bank account, then those that it shares, then those that rules give it. */
  accountsOf(characterId: string): readonly AccountAccess[];
  /** Throws the `Refusal` `economy.no-access` unless the character has this role or a higher one. */
  requireRole(characterId: string, account: string, role: AccountRole): void;
  /** Gives the id of the new ledger account. */
  openShared(ownerId: string, name: string): string;
  /** Null removes a member. An account has one owner: naming another makes the last a manager. */
  setRole(account: string, characterId: string, role: AccountRole | null): void;
  /** Any balance goes to the owner's bank account. */
  closeShared(account: string): void;
}
export const Bank = defineService<Bank>('Bank');

/** How statements word one reason. */
export interface ReasonLabel {
  readonly reason: string;
  readonly label: Text;
}

/** Where modules and plugins word their reasons. A reason without a label is shown as it is. */
export const ReasonLabels = defineRegistry<ReasonLabel>('economy.reason-labels', {
  keyOf: ({ reason }) => reason,
});
