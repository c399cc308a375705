import type { ContentReport } from '@applejack/core';
import type { Shop } from '../content.ts';
import { wareOf } from './shops.ts';

/** Shelves refill, so even a small stock that resells at a profit makes money without end. */
export function checkWares(
  shop: Shop,
  shops: readonly Shop[],
  report: ContentReport,
  money: (amount: number) => string,
): void {
  for (const [index, ware] of shop.wares.entries()) {
    const { item, sellPrice = 0 } = ware;
    if (wareOf(shop, item) !== ware) {
      report.problem(['wares', index, 'item'], `"${item}" is listed twice. Give it one line.`);
    }
    if (ware.restock !== undefined && ware.stock === undefined) {
      report.problem(['wares', index, 'restock'], 'restock needs a stock to fill.');
    }
    for (const seller of shops) {
      const buyPrice = wareOf(seller, item)?.buyPrice ?? Infinity;
      if (buyPrice >= sellPrice) continue;
      report.problem(
        ['wares', index, 'sellPrice'],
        `"${item}" costs ${money(buyPrice)} at ${seller.id} and fetches ${money(sellPrice)} here, so reselling it makes money without end. Pay ${money(buyPrice)} at most, or charge more there.`,
      );
    }
  }
}
