import { Refusal } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { Interactions } from '@applejack/world';
import { ShopKind, shopName } from '../content.ts';
import { Buy, Sell, ShopListView, ShopView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Browse, NotCarried, OWN_REASONS, PriceChanged } from './messages.ts';
import { heading, shopFor, whyNotServe } from './shop-view.ts';
import { requireShop } from './shops.ts';

/** A refusal rolls the sale back. */
function asSeen(total: number, seen: number | undefined): { total: number } {
  if (seen !== undefined && seen !== total) throw new Refusal(PriceChanged({ amount: total }));
  return { total };
}

/** Lets players see and use the shops that they are at. */
export function serveShops(deps: Deps): void {
  const { commands, content, inventory, registries, shops, views, world } = deps;
  const definitions = content.open(ShopKind);

  function requireServed(characterId: string, shopId: string): void {
    const shop = requireShop(shops, shopId);
    world.requireAt(characterId, shop.place);
    const reason = whyNotServe(deps, characterId, shop);
    if (reason) throw new Refusal(reason);
  }

  commands.handle(Buy, ({ actor: { characterId }, input: { shop, item, count, total } }) => {
    requireServed(characterId, shop);
    return asSeen(shops.buy(characterId, shop, item, count), total);
  });
  commands.handle(Sell, ({ actor: { characterId }, input: { shop, stackId, count, total } }) => {
    requireServed(characterId, shop);
    const stack = inventory.stack(stackId);
    if (!stack || !inventory.mayOpen(characterId, stack.containerId))
      throw new Refusal(NotCarried());
    return asSeen(shops.sell(characterId, shop, stackId, count), total);
  });

  views.provide(ShopListView, ({ actor }) => ({
    shops: definitions.all().map((shop) => ({ ...heading(deps, actor, shop), place: shop.place })),
  }));
  views.provide(ShopView, ({ actor, input }) => shopFor(deps, actor, input.shop));

  registries.open(Interactions).add({
    place: (characterId, { name }) =>
      definitions
        .all()
        .filter(({ place }) => place === name)
        .map((shop) => ({
          label: Browse({ shop: shopName(shop) }),
          window: ShopView.name,
          input: { shop: shop.id },
          unavailable: whyNotServe(deps, characterId, shop),
        })),
  });
  const labels = registries.open(ReasonLabels);
  for (const [reason, label] of Object.entries(OWN_REASONS)) labels.add({ reason, label });
}
