import { bankAccount, cashAccount } from '@applejack/economy';
import type { Deps } from './deps.ts';

/** How much to take from which of a character's accounts. */
export interface Share {
  readonly account: string;
  readonly amount: number;
}

/** Cash first, and then the bank. It adds up to less than `amount` if there is not enough that is not frozen. */
export function sharesOf({ economy }: Deps, characterId: string, amount: number): Share[] {
  const shares: Share[] = [];
  let left = amount;
  for (const account of [cashAccount(characterId), bankAccount(characterId)]) {
    if (!economy.hasAccount(account) || economy.isFrozen(account)) continue;
    const taken = Math.min(left, economy.balanceOf(account));
    if (taken > 0) shares.push({ account, amount: taken });
    left -= taken;
  }
  return shares;
}

export const sumOf = (all: readonly { readonly amount: number }[]): number =>
  all.reduce((sum, { amount }) => sum + amount, 0);
