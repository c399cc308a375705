import { Refusal, type PayloadOf } from '@applejack/core';
import { MINT, ReasonLabels, bankAccount } from '@applejack/economy';
import { PaydayEntries } from '@applejack/jobs';
import { doorLabel } from '@applejack/world';
import { PropertyTaxed, TaxingProperty } from '../contract.ts';
import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { TaxPaid, TaxReason } from './messages.ts';
import { TAX, createPrices } from './prices.ts';

/** Takes the tax from cash, then from savings. Only an owner who has too little loses the property. */
export function collectTax(deps: Deps): void {
  const { economy, events, notices, properties, registries, store } = deps;
  const { taxOf } = createPrices(deps);

  /** A guard that is down has not waived anything, so its refusal is thrown on and payday is retried. */
  function isWaived(bill: PayloadOf<typeof TaxingProperty>): boolean {
    try {
      events.propose(TaxingProperty, bill);
      return false;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
      return true;
    }
  }

  function collect(characterId: string, { id: propertyId, doors: [door] }: Property): void {
    const amount = taxOf(characterId, propertyId);
    const bill = { propertyId, characterId, amount };
    if (!amount || isWaived(bill)) return;
    const savings = bankAccount(characterId);
    const fromCash = Math.min(amount, economy.cashOf(characterId));
    const fromSavings = amount - fromCash;
    if (fromSavings > (economy.hasAccount(savings) ? economy.balanceOf(savings) : 0)) {
      properties.evict(door.id, 'property.unpaid-tax');
      return;
    }
    if (fromCash) economy.charge(characterId, fromCash, TAX);
    if (fromSavings) economy.transfer(savings, MINT, fromSavings, TAX);
    events.publish(PropertyTaxed, bill);
    notices.toast({ characterId }, TaxPaid({ amount, door: doorLabel(door) }));
  }

  registries.open(ReasonLabels).add({ reason: TAX, label: TaxReason() });
  registries.open(PaydayEntries).add((characterId) => {
    for (const property of properties.ownedBy(characterId)) {
      try {
        store.transact(TAX, () => collect(characterId, property));
      } catch (error) {
        // A refusal over one property must not undo the tax on the others.
        if (!(error instanceof Refusal) || error.isTemporary) throw error;
        notices.toast({ characterId }, error.phrase, 'warning');
      }
    }
  });
}
