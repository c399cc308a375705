import {
  JsonObject,
  Money,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineView,
  reference,
} from '@applejack/core';
import { z } from 'zod';

/** The most that one purchase or sale can be of. */
export const MAX_SALE_COUNT = 1000;
/** The most stacks that one side of a trade can offer. */
export const MAX_OFFERED_STACKS = 40;

const Id = z.string().min(1).max(100);
const ShopId = reference('commerce.shops').min(1).max(100);
const ItemId = reference('items').min(1).max(100);
const SaleCount = z.int().min(1).max(MAX_SALE_COUNT).default(1);
const SeenTotal = Money.min(0)
  .optional()
  .describe('The total that you were shown. The sale is refused at any other');
const Sale = z.object({
  characterId: z.string(),
  shop: z.string(),
  item: z.string(),
  count: z.int(),
  total: z.int(),
});
const Total = z.object({ total: z.int() });
const Pair = z.object({ tradeId: z.string(), characterIds: z.array(z.string()) });
const Swap = z.object({
  tradeId: z.string(),
  offers: z.array(
    z.object({
      characterId: z.string(),
      money: z.int(),
      stacks: z.array(z.object({ stackId: z.string(), item: z.string(), count: z.int() })),
    }),
  ),
});

/** A character is about to buy from a shop. */
export const BuyingGoods = defineCancellableEvent('commerce.buying', Sale);
/** A character bought from a shop. */
export const GoodsBought = defineEvent('commerce.bought', Sale);
/** A character is about to sell to a shop. */
export const SellingGoods = defineCancellableEvent('commerce.selling', Sale);
/** A character sold to a shop. */
export const GoodsSold = defineEvent('commerce.sold', Sale);
/** Two characters began to trade. */
export const TradeOpened = defineEvent('commerce.trade-opened', Pair);
/** A trade ended, and nothing changed hands. */
export const TradeCancelled = defineEvent('commerce.trade-cancelled', Pair);
/** Both sides have confirmed, and their offers are about to be swapped. */
export const CompletingTrade = defineCancellableEvent('commerce.completing-trade', Swap);
/** Two offers were swapped. */
export const TradeCompleted = defineEvent('commerce.trade-completed', Swap);

/** It is refused, and costs nothing, if the goods do not fit. */
export const Buy = defineCommand({
  name: 'commerce.buy',
  description: 'Buy from the shop that you are at',
  input: z.object({ shop: ShopId, item: ItemId, count: SaleCount, total: SeenTotal }),
  output: Total,
});

export const Sell = defineCommand({
  name: 'commerce.sell',
  description: 'Sell what you carry to the shop that you are at',
  input: z.object({ shop: ShopId, stackId: Id, count: SaleCount, total: SeenTotal }),
  output: Total,
});

/** The trade opens once each has asked the other. */
export const RequestTrade = defineCommand({
  name: 'commerce.trade',
  description: 'Ask someone within reach to trade, or agree to their request',
  alias: 'trade',
  input: z.object({ to: Id }),
  output: z.object({ isOpen: z.boolean() }),
});

export const DeclineTrade = defineCommand({
  name: 'commerce.decline',
  description: "Turn down someone's request to trade",
  tolerates: 'all',
  input: z.object({ characterId: Id }),
});

/** It takes the place of the last offer. Without a count, a stack is offered whole. */
export const MakeOffer = defineCommand({
  name: 'commerce.offer',
  description: 'Say what you would give in your trade',
  input: z.object({
    money: Money.min(0).default(0),
    stacks: z
      .array(z.object({ stackId: Id, count: z.int().min(1).optional() }))
      .max(MAX_OFFERED_STACKS)
      .default([]),
  }),
});

/** `revision` is that of the view which the player saw, so nobody confirms an offer unseen. */
export const ConfirmTrade = defineCommand({
  name: 'commerce.confirm',
  description: 'Agree to both offers as they stand',
  input: z.object({ revision: Id }),
  output: z.object({ isComplete: z.boolean() }),
});

export const CancelTrade = defineCommand({
  name: 'commerce.cancel',
  description: 'End your trade, or withdraw your request for one',
  tolerates: 'all',
});

const WhyNot = z.object({ code: z.string(), message: z.string() }).nullable();

/** Only for a viewer who is at the shop. `whyNot` says why it would not serve them. */
export const ShopView = defineView({
  name: 'commerce.shop',
  description: "A shop's wares, and what it would buy from you",
  input: z.object({ shop: Id }),
  output: z.object({
    id: z.string(),
    name: z.string(),
    whyNot: WhyNot,
    wares: z.array(
      z.object({
        item: z.string(),
        name: z.string(),
        description: z.string().nullable(),
        category: z.string(),
        icon: z.string().optional(),
        weight: z.number(),
        buyPrice: z.int().nullable(),
        sellPrice: z.int().nullable(),
        /** Null for no limit. */
        stock: z.int().nullable(),
      }),
    ),
    sellable: z.array(
      z.object({
        stackId: z.string(),
        item: z.string(),
        name: z.string(),
        /** The name, with what sets this stack apart. */
        label: z.string(),
        icon: z.string().optional(),
        count: z.int(),
        sellPrice: z.int(),
      }),
    ),
  }),
});

export const ShopListView = defineView({
  name: 'commerce.shops',
  description: 'The shops of the town, and where they are',
  output: z.object({
    shops: z.array(
      z.object({ id: z.string(), name: z.string(), place: z.string(), whyNot: WhyNot }),
    ),
  }),
});

const Goods = z.object({
  stackId: z.string(),
  item: z.string(),
  name: z.string(),
  /** The name, with what sets this stack apart, such as the vehicle that a key fits. */
  label: z.string(),
  icon: z.string().optional(),
  count: z.int(),
  metadata: JsonObject,
  isSpoiled: z.boolean(),
  /** In world time. */
  spoilsAtMs: z.number().nullable(),
});
const Someone = z.object({ characterId: z.string(), name: z.string() });
const Side = Someone.extend({
  money: z.int(),
  isConfirmed: z.boolean(),
  /** `contents` is all that a bag holds, at any depth. */
  stacks: z.array(Goods.extend({ contents: z.array(Goods) })),
});

export const TradeView = defineView({
  name: 'commerce.trade',
  description: 'Your trade, whom you have asked for one, and who has asked you',
  output: z.object({
    trade: z.object({ id: z.string(), revision: z.string(), mine: Side, theirs: Side }).nullable(),
    asked: Someone.nullable(),
    askedBy: z.array(Someone),
  }),
});
