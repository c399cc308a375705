import { Refusal } from '@applejack/core';
import { cashAccount } from '@applejack/economy';
import type { Deps } from './deps.ts';
import { NotDown } from './messages.ts';

/** Throws a `Refusal` unless the other lies within reach. */
export function requireDowned(
  { conditions, world }: Deps,
  characterId: string,
  otherId: string,
): void {
  world.requireReach(characterId, otherId);
  if (!conditions.has(otherId, 'downed')) throw new Refusal(NotDown());
}

/** Whether it took effect. What a rule of the town refuses, such as taking frozen cash, is left undone. */
export function attempt(change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    if (error instanceof Refusal && !error.isTemporary) return false;
    throw error;
  }
}

/** Moves as much of an amount as the payer has, and gives how much that was. */
export function takeCash(
  { economy }: Deps,
  from: string,
  to: string,
  wanted: number,
  reason: string,
): number {
  const amount = Math.min(wanted, economy.cashOf(from));
  const pay = (): void => {
    economy.transfer(cashAccount(from), cashAccount(to), amount, reason);
  };
  return amount > 0 && attempt(pay) ? amount : 0;
}
