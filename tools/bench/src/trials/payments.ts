import type { Kernel } from '@applejack/core/host';
import { Economy, Pay } from '@applejack/economy';
import { expectCount } from '../task.ts';
import { STARTING_CASH, enter, type Player } from './town.ts';

/** Two who stand together. The payer hands over a dollar at a time. */
export interface Pair {
  readonly payer: Player;
  readonly payee: Player;
  paid: number;
}

/**
 * Only those who are online and within reach can pay, so `count` accounts pay and `count` others
 * are paid, picked at even steps through the whole ledger. peers/ledger.js picks the same ones.
 */
export function seatPairs(kernel: Kernel, accounts: number, count: number): Pair[] {
  const step = Math.floor(accounts / (2 * count));
  return Array.from({ length: count }, (_, index) => {
    const at = { x: 4 + (index % 32) * 8, y: 4 + Math.floor(index / 32) * 8 };
    const payer = enter(kernel, 2 * index * step, at);
    return { payer, payee: enter(kernel, (2 * index + 1) * step, at), paid: 0 };
  });
}

/** Each pair keeps one payment in flight until `isOver`. Gives how many were acknowledged. */
export async function keepPaying(
  kernel: Kernel,
  pairs: readonly Pair[],
  isOver: (paid: number) => boolean,
): Promise<number> {
  let paid = 0;
  const pay = async (pair: Pair): Promise<void> => {
    while (!isOver(paid)) {
      const input = { to: pair.payee.characterId, amount: 1 };
      const outcome = await kernel.dispatch(pair.payer.actor, Pay.name, input);
      if (!outcome.ok) throw new Error(`A payment was refused: ${outcome.message}`);
      pair.paid++;
      paid++;
    }
  };
  await Promise.all(pairs.map(pay));
  return paid;
}

export function checkBalances({ services }: Kernel, pairs: readonly Pair[]): void {
  const economy = services.getRequiredService(Economy);
  for (const { payer, payee, paid } of pairs) {
    expectCount("A payer's cash", economy.cashOf(payer.characterId), STARTING_CASH - paid);
    expectCount("A payee's cash", economy.cashOf(payee.characterId), STARTING_CASH + paid);
  }
}
