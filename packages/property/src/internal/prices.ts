import type { Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { Deeds } from './tables.ts';
import { termsOf, type Terms } from './terms.ts';

export const PURCHASE = 'property.purchase';
export const SALE = 'property.sale';
export const TAX = 'property.tax';

/** Without a property, each gives the amount for those that have no terms of their own. */
export type Prices = Record<
  'priceOf' | 'refundOf' | 'taxOf',
  (characterId: string, property?: Property) => number
>;

export function createPrices(deps: Deps): Prices {
  const { economy, settings, store } = deps;
  const deeds = store.open(Deeds);
  const listed = (property?: Property): Terms => termsOf(deps, property?.doors ?? []) ?? settings;
  const charge =
    (reason: string, term: keyof Terms): Prices['priceOf'] =>
    (characterId, property) =>
      economy.priceOf({
        characterId,
        reason,
        subject: property?.id,
        listPrice: listed(property)[term],
      });
  const priceOf = charge(PURCHASE, 'price');

  return {
    priceOf,
    taxOf: charge(TAX, 'tax'),
    // Never more than was paid, so that neither a discount nor a rise in price can make money.
    refundOf(characterId, property): number {
      const deed = property && deeds.get(property.id);
      const paid =
        deed?.ownerId === characterId
          ? (deed.pricePaid ?? settings.price)
          : priceOf(characterId, property);
      const listPrice = Math.min(listed(property).refund, paid);
      return economy.payoutOf({ characterId, reason: SALE, subject: property?.id, listPrice });
    },
  };
}
