import type { Phrase } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { TimedActionKinds, timedActionKind } from '@applejack/world';
import { CraftCancelled, CraftFinished, FinishingCraft } from '../contract.ts';
import { COST, CraftAction, ESCROW_KIND, type CraftTerms } from './craft-action.ts';
import type { Deps } from './deps.ts';
import { CostReason, Made, Making, RefundReason, Stopped, recipeName } from './messages.ts';

const REFUND = 'crafting.refund';

const escrowOf = ({ craftId }: CraftTerms): string => `${ESCROW_KIND}:${craftId}`;

function label({ recipe: id, name, count }: CraftTerms): Phrase {
  return Making({ recipe: recipeName({ id, name }), count });
}

/** The world runs exactly one of the two endings for each craft. */
export function endCrafts({ economy, events, inventory, notices, registries }: Deps): void {
  function complete(characterId: string, terms: CraftTerms): void {
    const { craftId, recipe, count, products } = terms;
    events.propose(FinishingCraft, { characterId, craftId, recipe, count });
    inventory.clear(escrowOf(terms), CraftFinished.name);
    inventory.deleteContainer(escrowOf(terms));
    for (const goods of products) inventory.deliver(characterId, goods, CraftFinished.name);
    events.publish(CraftFinished, { characterId, craftId, recipe, count });
    notices.toast({ characterId }, Made({ work: label(terms) }), 'success');
  }

  function refund(characterId: string, terms: CraftTerms): void {
    for (const { id } of inventory.contents(escrowOf(terms)))
      inventory.deliverStack(characterId, id, REFUND);
    if (terms.paid) economy.pay(characterId, terms.paid, REFUND);
    notices.toast({ characterId }, Stopped({ work: label(terms) }));
  }

  function interrupted(characterId: string, terms: CraftTerms, cause: string): void {
    const { craftId, recipe, count } = terms;
    if (cause === 'deleted') inventory.clear(escrowOf(terms), 'characters.deleted');
    else refund(characterId, terms);
    inventory.deleteContainer(escrowOf(terms));
    events.publish(CraftCancelled, { characterId, craftId, recipe, count, cause });
  }

  registries
    .open(TimedActionKinds)
    .add(timedActionKind(CraftAction, { label, complete, interrupted }));
  registries.open(ReasonLabels).add({ reason: COST, label: CostReason() });
  registries.open(ReasonLabels).add({ reason: REFUND, label: RefundReason() });
}
