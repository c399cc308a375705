import type { Kernel } from '@applejack/core/host';
import { Economy, Pay } from '@applejack/economy';
import { expectCount } from '../task.ts';
import { citizen, enter, type Player } from './town.ts';

const FUNDS = 1_000_000;

/** Two who stand together. The payer hands over a dollar at a time. */
export interface Pair {
  readonly payer: Player;
  readonly payee: Player;
  paid: number;
}

/** Stands the pair apart from all others, and funds the payer. */
export function seatPair(kernel: Kernel, index: number, payer: Player, payee: Player): Pair {
  const at = { x: 4 + (index % 32) * 8, y: 4 + Math.floor(index / 32) * 8 };
  for (const player of [payer, payee]) enter(kernel, player, at);
  kernel.services.getRequiredService(Economy).pay(payer.characterId, FUNDS, 'bench.funds');
  return { payer, payee, paid: 0 };
}

/**
 * Only those who are online and within reach can pay, so `count` accounts pay and `count` others
 * are paid, picked at even steps through the whole ledger. peers/ledger.js picks the same ones.
 */
export function seatPairs(kernel: Kernel, accounts: number, count: number): Pair[] {
  const step = Math.floor(accounts / (2 * count));
  return Array.from({ length: count }, (_, index) =>
    seatPair(
      kernel,
      index,
      citizen(kernel, 2 * index * step),
      citizen(kernel, (2 * index + 1) * step),
    ),
  );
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
    expectCount("A payer's cash", economy.cashOf(payer.characterId), FUNDS - paid);
    expectCount("A payee's cash", economy.cashOf(payee.characterId), paid);
  }
}
