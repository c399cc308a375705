import type { Deps } from './deps.ts';
import { Deeds } from './tables.ts';

export const PURCHASE = 'property.purchase';
export const SALE = 'property.sale';
export const TAX = 'property.tax';

/** Without a property's id, each gives the amount for properties in general. */
export type Prices = Record<
  'priceOf' | 'refundOf' | 'taxOf',
  (characterId: string, propertyId?: string) => number
>;

export function createPrices({ economy, settings, store }: Deps): Prices {
  const deeds = store.open(Deeds);
  const priceOf: Prices['priceOf'] = (characterId, subject) =>
    economy.priceOf({ characterId, reason: PURCHASE, subject, listPrice: settings.price });

  return {
    priceOf,
    taxOf: (characterId, subject) =>
      economy.priceOf({ characterId, reason: TAX, subject, listPrice: settings.tax }),
    // Never more than was paid, so that a discount cannot make money.
    refundOf(characterId, subject): number {
      const deed = subject === undefined ? undefined : deeds.get(subject);
      const paid = deed?.ownerId === characterId ? deed.pricePaid : priceOf(characterId, subject);
      const listPrice = Math.min(settings.refund, paid ?? Infinity);
      return economy.payoutOf({ characterId, reason: SALE, subject, listPrice });
    },
  };
}
