import { Refusal, type PayloadOf } from '@applejack/core';
import { MINT, ReasonLabels, bankAccount } from '@applejack/economy';
import { PaydayEntries, PaydayStarted } from '@applejack/jobs';
import { doorLabel } from '@applejack/world';
import { PropertyTaxed, TaxingProperty } from '../contract.ts';
import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { TaxPaid, TaxReason } from './messages.ts';
import { TAX, createPrices } from './prices.ts';
import { propertyOf } from './register.ts';
import { Deeds } from './tables.ts';

/** Takes the tax from cash, then from savings. Only an owner who has too little loses the property. */
export function collectTax(deps: Deps): void {
  const { economy, events, notices, properties, registries, settings, store, travellers } = deps;
  const deeds = store.open(Deeds);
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

  function collect(characterId: string, property: Property): void {
    const {
      id: propertyId,
      doors: [door],
    } = property;
    const amount = taxOf(characterId, property);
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

  function count(propertyId: string, untaxedPaydays: number): void {
    const deed = deeds.get(propertyId);
    if (deed) deeds.put({ ...deed, untaxedPaydays });
  }

  function tryToCollect(characterId: string, property: Property): void {
    try {
      store.transact(TAX, () => collect(characterId, property));
    } catch (error) {
      // A refusal over one property must not undo the tax on the others.
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
      notices.toast({ characterId }, error.phrase, 'warning');
    }
  }

  /** An owner who is in another world has its money with it, so the tax waits, and is paid off one at each levy. */
  function levy(characterId: string, property: Property): void {
    const arrears = deeds.get(property.id)?.arrears ?? 0;
    const isAway = travellers.isAway(characterId);
    if (!isAway) tryToCollect(characterId, property);
    if (!isAway && arrears && deeds.get(property.id)) tryToCollect(characterId, property);
    const deed = deeds.get(property.id);
    if (deed && (isAway || arrears)) deeds.put({ ...deed, arrears: arrears + (isAway ? 1 : -1) });
    count(property.id, 0);
  }

  registries.open(ReasonLabels).add({ reason: TAX, label: TaxReason() });
  registries.open(PaydayEntries).add((characterId) => {
    for (const property of properties.ownedBy(characterId)) levy(characterId, property);
  });

  // Payday passes over those who are away, idle or in jail.
  events.subscribe(PaydayStarted, () => {
    for (const deed of deeds.all()) {
      const property = propertyOf(properties, deed);
      if (!property) continue;
      if ((deed.untaxedPaydays ?? 0) >= settings.absentPaydays) levy(deed.ownerId, property);
      count(deed.id, (deeds.get(deed.id)?.untaxedPaydays ?? 0) + 1);
    }
  });
}
