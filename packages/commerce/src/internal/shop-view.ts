import type { CharacterActor, Phrase } from '@applejack/core';
import { bagId, carriedId } from '@applejack/inventory';
import { jobName } from '@applejack/jobs';
import type { z } from 'zod';
import { shopName, type Shop } from '../content.ts';
import type { ShopView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Either, WrongJob } from './messages.ts';
import { buyPriceOf, sellPriceOf } from './prices.ts';
import { requireShop, wareOf } from './shops.ts';

export type ShownShop = z.input<typeof ShopView.output>;

export function whyNotServe({ jobs }: Deps, characterId: string, shop: Shop): Phrase | undefined {
  if (!shop.jobs || shop.jobs.some((job) => jobs.isOnDuty(characterId, job))) return undefined;
  const names = shop.jobs.flatMap((job) => jobs.get(job) ?? []).map(jobName);
  return WrongJob({ jobs: names.reduce((first, second) => Either({ first, second })) });
}

export function heading(
  deps: Deps,
  { characterId, locale }: CharacterActor,
  shop: Shop,
): Pick<ShownShop, 'id' | 'name' | 'whyNot'> {
  const reason = whyNotServe(deps, characterId, shop);
  return {
    id: shop.id,
    name: deps.messages.format(shopName(shop), locale),
    whyNot: reason ? { code: reason.key, message: deps.messages.format(reason, locale) } : null,
  };
}

/** What a shop's view and its panel both show. It is refused to one who is not there. */
export function shopFor(deps: Deps, actor: CharacterActor, shopId: string): ShownShop {
  const { inventory, items, messages, shops, world } = deps;
  const { characterId, locale } = actor;
  const shop = requireShop(shops, shopId);
  world.requireAt(characterId, shop.place);
  const nameOf = (item: string): string => messages.format(items.nameOf(item), locale);
  return {
    ...heading(deps, actor, shop),
    wares: shop.wares.map((ware) => {
      const { item, stock } = ware;
      const { category, icon, weight } = items.require(item);
      const description = items.descriptionOf(item);
      return {
        item,
        name: nameOf(item),
        description: description ? messages.format(description, locale) : null,
        category,
        icon,
        weight,
        buyPrice: buyPriceOf(deps, characterId, shop.id, ware) ?? null,
        sellPrice: sellPriceOf(deps, characterId, shop.id, ware) ?? null,
        stock: stock === undefined ? null : shops.stockOf(shop.id, item),
      };
    }),
    sellable: inventory.allIn(carriedId(characterId)).flatMap((stack) => {
      const { id, item, count, isSpoiled } = stack;
      const sellPrice = sellPriceOf(deps, characterId, shop.id, wareOf(shop, item), stack);
      if (sellPrice === undefined || isSpoiled || inventory.contents(bagId(id)).length) return [];
      const icon = items.get(item)?.icon;
      const label = messages.format(inventory.labelOf(stack), locale);
      return [{ stackId: id, item, name: nameOf(item), label, icon, count, sellPrice }];
    }),
  };
}
