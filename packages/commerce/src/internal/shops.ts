import { Refusal, defineTable, defineTimer, type JsonObject } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { z } from 'zod';
import { ShopKind, type Shop, type Ware } from '../content.ts';
import {
  Buy,
  BuyingGoods,
  GoodsBought,
  GoodsSold,
  MAX_SALE_COUNT,
  Sell,
  SellingGoods,
} from '../contract.ts';
import type { Shops } from '../services.ts';
import type { Deps } from './deps.ts';
import {
  InvalidCount,
  NotCarried,
  NotForSale,
  NotWanted,
  OutOfStock,
  Spoiled,
  UnknownShop,
} from './messages.ts';
import { PRICE_PAID, buyPriceOf, sellPriceOf } from './prices.ts';

/** How far a shelf is from full. A full one has no row, so an edit of `stock` applies at once. */
const Shortfalls = defineTable({
  name: 'commerce.shortfalls',
  row: z.object({ id: z.string(), count: z.int() }),
});

const Restock = defineTimer({
  name: 'commerce.restock',
  payload: z.object({ shop: z.string(), item: z.string() }),
});

const shelfKey = (shop: string, item: string): string => JSON.stringify([shop, item]);

export function wareOf(shop: Shop | undefined, item: string): Ware | undefined {
  return shop?.wares.find((ware) => ware.item === item);
}

export function requireShop(shops: Pick<Shops, 'get'>, shopId: string): Shop {
  const shop = shops.get(shopId);
  if (!shop) throw new Refusal(UnknownShop());
  return shop;
}

function checkCount(count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MAX_SALE_COUNT) return;
  throw new Refusal(InvalidCount({ max: MAX_SALE_COUNT }));
}

export function createShops(deps: Deps): Shops {
  const { clock, content, economy, events, inventory, shops, store } = deps;
  const definitions = content.open(ShopKind);
  const shortfalls = store.open(Shortfalls);

  const shortfallOf = (shop: string, item: string): number =>
    shortfalls.get(shelfKey(shop, item))?.count ?? 0;

  function stockOf(shop: string, item: string): number {
    const ware = wareOf(shops.get(shop), item);
    if (ware?.buyPrice === undefined) return 0;
    return Math.max(0, (ware.stock ?? Infinity) - shortfallOf(shop, item));
  }

  function setShortfall(shop: Shop, item: string, count: number): void {
    const key = shelfKey(shop.id, item);
    shortfalls.put({ id: key, count });
    if (clock.dueAt(Restock, key) !== undefined) return;
    clock.schedule(Restock, {
      key,
      afterMs: shop.restockSeconds * 1000,
      payload: { shop: shop.id, item },
    });
  }

  clock.handle(Restock, ({ shop: shopId, item }) => {
    const shop = definitions.get(shopId);
    const ware = wareOf(shop, item);
    const left =
      Math.min(shortfallOf(shopId, item), ware?.stock ?? 0) - (ware?.restock ?? Infinity);
    if (shop && left > 0) setShortfall(shop, item, left);
    else shortfalls.delete(shelfKey(shopId, item));
  });

  return {
    get: (shop) => definitions.get(shop),
    stockOf,
    buy(characterId, shopId, item, count): number {
      checkCount(count);
      const shop = requireShop(shops, shopId);
      const ware = wareOf(shop, item);
      const price = buyPriceOf(deps, characterId, shopId, ware);
      if (!ware || price === undefined) throw new Refusal(NotForSale());
      const metadata: JsonObject = price < (ware.buyPrice ?? 0) ? { [PRICE_PAID]: price } : {};
      const stock = shops.stockOf(shopId, item);
      if (stock < count) throw new Refusal(OutOfStock({ count: stock }));
      const sale = { characterId, shop: shopId, item, count, total: price * count };
      events.propose(BuyingGoods, sale);
      store.transact(Buy.name, () => {
        if (ware.stock !== undefined) setShortfall(shop, item, shortfallOf(shopId, item) + count);
        if (price) economy.charge(characterId, sale.total, Buy.name);
        inventory.add(carriedId(characterId), { item, count, metadata }, Buy.name);
        events.publish(GoodsBought, sale);
      });
      return sale.total;
    },
    sell(characterId, shopId, stackId, count): number {
      checkCount(count);
      const shop = requireShop(shops, shopId);
      const stack = inventory.stack(stackId);
      if (!stack || inventory.carrierOf(stack.containerId) !== characterId)
        throw new Refusal(NotCarried());
      const price = sellPriceOf(deps, characterId, shopId, wareOf(shop, stack.item), stack);
      if (price === undefined) throw new Refusal(NotWanted());
      if (stack.isSpoiled) throw new Refusal(Spoiled());
      const sale = { characterId, shop: shopId, item: stack.item, count, total: price * count };
      events.propose(SellingGoods, sale);
      store.transact(Sell.name, () => {
        inventory.remove(stackId, count, Sell.name);
        if (price) economy.pay(characterId, sale.total, Sell.name);
        events.publish(GoodsSold, sale);
      });
      return sale.total;
    },
  };
}
