import { Commands, Notices, Random, Registries, type ServiceResolver } from '@applejack/core';
import { Economy, ReasonLabels } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { z } from 'zod';
import { BuyCard, SCRATCH_CARD } from './contract.ts';
import { Lost, ScratchCard, Won } from './messages.ts';

const REASON = 'richer-economy.scratch-card';

/** Sells the item that `content/items.yaml` adds, and supplies the effect that it names. */
export function sellScratchCards(services: ServiceResolver, price: number): void {
  const economy = services.getRequiredService(Economy);
  const inventory = services.getRequiredService(Inventory);
  const notices = services.getRequiredService(Notices);
  const random = services.getRequiredService(Random);
  const registries = services.getRequiredService(Registries);

  // A handler is one transaction: if the card does not fit, the charge is undone too.
  services.getRequiredService(Commands).handle(BuyCard, ({ actor: { characterId } }) => {
    economy.charge(characterId, price, REASON);
    inventory.add(carriedId(characterId), { item: SCRATCH_CARD, count: 1 }, REASON);
  });

  const prize = defineItemEffect({
    name: 'richer-economy.prize',
    parameters: z.object({ oneIn: z.int().positive(), amount: z.int().positive() }),
    apply({ characterId, parameters: { oneIn, amount } }): void {
      const isWinner = random.int(1, oneIn) === 1;
      if (isWinner) economy.pay(characterId, amount, REASON);
      notices.toast({ characterId }, isWinner ? Won({ amount }) : Lost());
    },
  });
  registries.open(ItemEffects).add(prize);
  registries.open(ReasonLabels).add({ reason: REASON, label: ScratchCard() });
}
