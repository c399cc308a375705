import type { Stack } from '@applejack/inventory';
import type { Ware } from '../content.ts';
import { Buy, Sell } from '../contract.ts';
import type { Deps } from './deps.ts';

/**
 * Goods bought below their list price have what one cost under this key of their metadata, and no shop
 * offers more for them. So a discount cannot make money, even if someone else does the selling.
 */
export const PRICE_PAID = 'pricePaid';

export function buyPriceOf(
  { economy }: Deps,
  characterId: string,
  shop: string,
  ware: Ware | undefined,
): number | undefined {
  if (ware?.buyPrice === undefined) return undefined;
  return economy.priceOf({
    characterId,
    reason: Buy.name,
    subject: ware.item,
    shop,
    listPrice: ware.buyPrice,
  });
}

export function sellPriceOf(
  { economy }: Deps,
  characterId: string,
  shop: string,
  ware: Ware | undefined,
  stack?: Stack,
): number | undefined {
  if (ware?.sellPrice === undefined) return undefined;
  const paid = stack?.metadata[PRICE_PAID];
  const listPrice = typeof paid === 'number' ? Math.min(paid, ware.sellPrice) : ware.sellPrice;
  return economy.payoutOf({ characterId, reason: Sell.name, subject: ware.item, shop, listPrice });
}
