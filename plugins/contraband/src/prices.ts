import type { Text } from '@applejack/core';
import { BuyMachine, RefillMachine, type MachineModel } from './contract.ts';
import type { Deps } from './deps.ts';
import { CannotAfford } from './messages.ts';

/** No discount takes it below the reward for destroying the machine, or buying to destroy would make money. */
export function priceOf(
  { economy }: Deps,
  characterId: string,
  { id, payout, price }: MachineModel,
): number {
  const asked = economy.priceOf({
    characterId,
    reason: BuyMachine.name,
    subject: id,
    listPrice: price,
  });
  return Math.max(asked, Math.min(payout, price));
}

export function refillPriceOf(
  { economy }: Deps,
  characterId: string,
  { id, refillPrice }: MachineModel,
): number {
  return economy.priceOf({
    characterId,
    reason: RefillMachine.name,
    subject: id,
    listPrice: refillPrice,
  });
}

export function whyNotPay(
  { economy }: Deps,
  characterId: string,
  amount: number,
): Text | undefined {
  return economy.cashOf(characterId) < amount ? CannotAfford({ amount }) : undefined;
}
