import type { Phrase } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { carriedId } from '@applejack/inventory';
import { ItemEffects, defineItemEffect, type Item } from '@applejack/items';
import { z } from 'zod';
import { BuyCard, SCRATCH_CARD } from './contract.ts';
import type { Deps } from './deps.ts';
import { Lost, Odds, ScratchCard, Won } from './messages.ts';

const REASON = 'richer-economy.scratch-card';
const PRIZE = 'richer-economy.prize';
const Prize = z.object({ oneIn: z.int().positive(), amount: z.int().positive() });

/** What an item with a prize may win. It is a message, so that the amount is in the town's currency. */
export function oddsOf(item: Item | undefined): Phrase | undefined {
  const prize = Prize.safeParse(item?.effects.find(({ effect }) => effect === PRIZE)).data;
  return prize && Odds(prize);
}

/** Sells the item that `content/items.yaml` adds, and supplies the effect that it names. */
export function sellScratchCards(deps: Deps, price: number): void {
  const { commands, economy, inventory, notices, random, registries } = deps;

  // A handler is one transaction: if the card does not fit, the charge is undone too.
  commands.handle(BuyCard, ({ actor: { characterId } }) => {
    economy.charge(characterId, price, REASON);
    inventory.add(carriedId(characterId), { item: SCRATCH_CARD, count: 1 }, REASON);
  });

  const prize = defineItemEffect({
    name: PRIZE,
    parameters: Prize,
    apply({ characterId, parameters: { oneIn, amount } }): void {
      const isWinner = random.int(1, oneIn) === 1;
      if (isWinner) economy.pay(characterId, amount, REASON);
      notices.toast({ characterId }, isWinner ? Won({ amount }) : Lost());
    },
  });
  registries.open(ItemEffects).add(prize);
  registries.open(ReasonLabels).add({ reason: REASON, label: ScratchCard() });
}
