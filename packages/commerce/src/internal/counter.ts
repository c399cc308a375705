import { Refusal, type CharacterActor, type Phrase } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { bagId, carriedId } from '@applejack/inventory';
import { jobName } from '@applejack/jobs';
import { Interactions } from '@applejack/world';
import { ShopKind, shopName, type Shop } from '../content.ts';
import { Buy, Sell, ShopListView, ShopView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Browse, Either, NotCarried, OWN_REASONS, WrongJob } from './messages.ts';
import { buyPriceOf, sellPriceOf } from './prices.ts';
import { requireShop, wareOf } from './shops.ts';

/** Lets players see and use the shops that they are at. */
export function serveShops(deps: Deps): void {
  const { commands, content, inventory, items, jobs, messages, registries, shops, views, world } =
    deps;
  const definitions = content.open(ShopKind);

  function whyNotServe(characterId: string, shop: Shop): Phrase | undefined {
    if (!shop.jobs || shop.jobs.some((job) => jobs.isOnDuty(characterId, job))) return undefined;
    const names = shop.jobs.flatMap((job) => jobs.get(job) ?? []).map(jobName);
    return WrongJob({ jobs: names.reduce((first, second) => Either({ first, second })) });
  }

  function requireServed(characterId: string, shopId: string): void {
    const shop = requireShop(shops, shopId);
    world.requireAt(characterId, shop.place);
    const reason = whyNotServe(characterId, shop);
    if (reason) throw new Refusal(reason);
  }

  function heading(
    { characterId, locale }: CharacterActor,
    shop: Shop,
  ): { id: string; name: string; whyNot: { code: string; message: string } | null } {
    const reason = whyNotServe(characterId, shop);
    return {
      id: shop.id,
      name: messages.format(shopName(shop), locale),
      whyNot: reason ? { code: reason.key, message: messages.format(reason, locale) } : null,
    };
  }

  commands.handle(Buy, ({ actor: { characterId }, input: { shop, item, count } }) => {
    requireServed(characterId, shop);
    return { total: shops.buy(characterId, shop, item, count) };
  });
  commands.handle(Sell, ({ actor: { characterId }, input: { shop, stackId, count } }) => {
    requireServed(characterId, shop);
    const stack = inventory.stack(stackId);
    if (!stack || !inventory.mayOpen(characterId, stack.containerId))
      throw new Refusal(NotCarried());
    return { total: shops.sell(characterId, shop, stackId, count) };
  });

  views.provide(ShopListView, ({ actor }) => ({
    shops: definitions.all().map((shop) => ({ ...heading(actor, shop), place: shop.place })),
  }));
  views.provide(ShopView, ({ actor, input }) => {
    const { characterId, locale } = actor;
    const shop = requireShop(shops, input.shop);
    world.requireAt(characterId, shop.place);
    const nameOf = (item: string): string => messages.format(items.nameOf(item), locale);
    return {
      ...heading(actor, shop),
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
        return [{ stackId: id, item, name: nameOf(item), icon, count, sellPrice }];
      }),
    };
  });

  registries.open(Interactions).add({
    place: (characterId, { name }) =>
      definitions
        .all()
        .filter(({ place }) => place === name)
        .map((shop) => ({
          label: Browse({ shop: shopName(shop) }),
          window: ShopView.name,
          input: { shop: shop.id },
          unavailable: whyNotServe(characterId, shop),
        })),
  });
  const labels = registries.open(ReasonLabels);
  for (const [reason, label] of Object.entries(OWN_REASONS)) labels.add({ reason, label });
}
