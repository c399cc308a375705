import { definePanel, type Block, type PanelRow } from '@applejack/core';
import { DEFAULT_ITEM_ICON } from '@applejack/items';
import { z } from 'zod';
import { shopName } from '../content.ts';
import { Buy, MAX_SALE_COUNT, Sell, ShopView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { OutOfStock } from './messages.ts';
import * as Say from './panel-messages.ts';
import { PRICE_PAID } from './prices.ts';
import { shopFor, type ShownShop } from './shop-view.ts';
import { requireShop } from './shops.ts';

const ShopPanel = definePanel({
  name: ShopView.name,
  title: Say.ShopTitle(),
  display: 'window',
  size: 'wide',
  input: ShopView.input.extend({ count: z.number().default(1) }),
});

function wareRows(
  { economy }: Deps,
  characterId: string,
  shop: ShownShop,
  count: number,
): PanelRow[] {
  return shop.wares.flatMap(({ item, name, description, icon, buyPrice, stock }) => {
    if (buyPrice === null) return [];
    const amount = buyPrice * count;
    const goods = Say.Counted({ name, count });
    const shortage = stock !== null && stock < count ? OutOfStock({ count: stock }) : undefined;
    // A count that was mistyped, or left over from the last purchase, must not empty the purse.
    const isRash = count > 1 && amount > economy.cashOf(characterId) / 2;
    return {
      id: item,
      title: name,
      icon: icon ?? DEFAULT_ITEM_ICON,
      details: [
        ...(stock === null ? [] : [Say.InStock({ count: stock })]),
        ...(description ? [description] : []),
      ],
      actions: [
        {
          label: Say.BuyFor({ amount }),
          command: Buy.name,
          input: { shop: shop.id, item, count, total: amount },
          unavailable:
            shop.whyNot?.message ?? shortage ?? economy.whyNotCharge(characterId, amount),
          ask: isRash ? Say.AskBuy({ goods, amount }) : undefined,
          done: Say.Bought({ goods }),
          version: buyPrice,
        },
      ],
    };
  });
}

/** Whether it is more than stock in trade: a tool, a bag, or something with data of its own. */
function isKeepsake({ inventory, items }: Deps, item: string, stackId: string): boolean {
  const keys = Object.keys(inventory.stack(stackId)?.metadata ?? {});
  return items.get(item)?.stackLimit === 1 || keys.some((key) => key !== PRICE_PAID);
}

function sellableRows(deps: Deps, shop: ShownShop, wanted: number): PanelRow[] {
  return shop.sellable.map(({ stackId, item, label: name, icon, count: held, sellPrice }) => {
    const count = Math.min(wanted, held);
    const amount = sellPrice * count;
    const goods = Say.Counted({ name, count });
    return {
      id: stackId,
      title: Say.Counted({ name, count: held }),
      icon: icon ?? DEFAULT_ITEM_ICON,
      actions: [
        {
          label: Say.SellFor({ amount }),
          command: Sell.name,
          input: { shop: shop.id, stackId, count, total: amount },
          unavailable: shop.whyNot?.message,
          ask:
            !amount || isKeepsake(deps, item, stackId) ? Say.AskSell({ goods, amount }) : undefined,
          done: Say.Sold({ goods }),
          version: sellPrice,
          isQuiet: true,
        },
      ],
    };
  });
}

function priceList({ wares }: ShownShop): Block[] {
  const facts = wares.flatMap(({ name, sellPrice }) =>
    sellPrice === null ? [] : { label: name, value: Say.AmountText({ amount: sellPrice }) },
  );
  if (!facts.length) return [];
  return [{ type: 'section', title: Say.ShopPays(), blocks: [{ type: 'facts', facts }] }];
}

export function showShopPanel(deps: Deps): void {
  const { directions, economy, hud, shops } = deps;

  hud.register(ShopPanel, ({ actor, input }) => {
    const definition = requireShop(shops, input.shop);
    const title = shopName(definition);
    const away = directions.note(actor.characterId, definition.place);
    if (away.length) return { title, blocks: away };

    const shop = shopFor(deps, actor, input.shop);
    const count = Math.min(Math.max(Math.floor(input.count), 1), MAX_SALE_COUNT);
    const notes: Block[] = shop.whyNot
      ? [{ type: 'text', style: 'note', text: shop.whyNot.message }]
      : [];
    const howMany: Block = {
      type: 'choice',
      name: 'count',
      label: Say.HowMany(),
      kind: 'number',
      initial: count,
      min: 1,
      max: MAX_SALE_COUNT,
    };
    // On a phone the window covers the status lines.
    const amount = economy.cashOf(actor.characterId);
    const cash = { label: Say.CashLabel(), value: Say.AmountText({ amount }) };
    const wares: Block = {
      type: 'rows',
      rows: wareRows(deps, actor.characterId, shop, count),
      empty: Say.NothingForSale(),
    };
    const sellable: Block = {
      type: 'rows',
      rows: sellableRows(deps, shop, count),
      empty: Say.NothingToSell(),
    };
    return {
      title,
      blocks: [
        ...notes,
        { type: 'columns', columns: [[howMany], [{ type: 'facts', facts: [cash] }]] },
        {
          type: 'columns',
          columns: [
            [{ type: 'section', title: Say.ForSale(), blocks: [wares] }],
            [{ type: 'section', title: Say.YoursToSell(), blocks: [sellable] }, ...priceList(shop)],
          ],
        },
      ],
    };
  });
}
