import { defineMessage, type Text } from '@applejack/core';

type Amount = Record<'amount', number>;
type Named = Record<'name', string>;
type OfGoods = Record<'goods', Text>;

export const AmountText = defineMessage<Amount>('commerce.panel.amount-text', '${amount, number}');
export const Counted = defineMessage<Named & { count: number }>(
  'commerce.panel.counted',
  '{name}{count, plural, =1 {} other { × #}}',
);

export const ShopTitle = defineMessage('commerce.panel.shop-title', 'Shop');
export const HowMany = defineMessage('commerce.panel.how-many', 'How many');
export const ForSale = defineMessage('commerce.panel.for-sale', 'For sale');
export const NothingForSale = defineMessage(
  'commerce.panel.nothing-for-sale',
  'Nothing is for sale here.',
);
export const InStock = defineMessage<{ count: number }>(
  'commerce.panel.in-stock',
  '{count, number} in stock',
);
export const BuyFor = defineMessage<Amount>('commerce.panel.buy-for', 'Buy for ${amount, number}');
export const AskBuy = defineMessage<OfGoods & Amount>(
  'commerce.panel.ask-buy',
  'Buy {goods} for ${amount, number}? That is most of your cash.',
);
export const Bought = defineMessage<OfGoods>('commerce.panel.bought', 'Bought: {goods}');
export const YoursToSell = defineMessage('commerce.panel.yours-to-sell', 'Yours to sell');
export const NothingToSell = defineMessage(
  'commerce.panel.nothing-to-sell',
  'You carry nothing that this shop buys.',
);
export const SellFor = defineMessage<Amount>(
  'commerce.panel.sell-for',
  'Sell for ${amount, number}',
);
export const AskSell = defineMessage<OfGoods & Amount>(
  'commerce.panel.ask-sell',
  'Sell {goods} for ${amount, number}?',
);
export const Sold = defineMessage<OfGoods>('commerce.panel.sold', 'Sold: {goods}');
export const ShopPays = defineMessage('commerce.panel.shop-pays', 'The shop pays');

export const TradeTitle = defineMessage('commerce.panel.trade-title', 'Trade');
export const WantsToTrade = defineMessage<Named>(
  'commerce.panel.wants-to-trade',
  '{name} wants to trade.',
);
export const AcceptLabel = defineMessage('commerce.panel.accept-label', 'Accept');
export const DeclineLabel = defineMessage('commerce.panel.decline-label', 'Decline');
export const WaitingFor = defineMessage<Named>('commerce.panel.waiting-for', 'Waiting for {name}…');
export const CancelLabel = defineMessage('commerce.panel.cancel-label', 'Cancel');
export const TradingWith = defineMessage<Named>(
  'commerce.panel.trading-with',
  'You are trading with {name}.',
);
export const OpenLabel = defineMessage('commerce.panel.open-label', 'Open');
export const Carried = defineMessage('commerce.panel.carried', 'Carried');
export const NothingToOffer = defineMessage(
  'commerce.panel.nothing-to-offer',
  'You have nothing more to offer.',
);
export const OfferOne = defineMessage('commerce.panel.offer-one', 'Offer one');
export const OfferAll = defineMessage('commerce.panel.offer-all', 'Offer all');
export const OfferLabel = defineMessage('commerce.panel.offer-label', 'Offer');
export const OfferFull = defineMessage<{ max: number }>(
  'commerce.panel.offer-full',
  'An offer holds {max, number} stacks at most.',
);
export const ChangesClear = defineMessage(
  'commerce.panel.changes-clear',
  'Any change clears both confirmations.',
);
export const YourOffer = defineMessage('commerce.panel.your-offer', 'Your offer');
export const TheirOffer = defineMessage<Named>('commerce.panel.their-offer', '{name} offers');
export const Confirmed = defineMessage('commerce.panel.confirmed', 'Confirmed');
export const NotConfirmed = defineMessage('commerce.panel.not-confirmed', 'Not confirmed');
export const NoItems = defineMessage('commerce.panel.no-items', 'No items');
export const IsSpoiled = defineMessage('commerce.panel.is-spoiled', 'spoiled');
export const TakeBack = defineMessage('commerce.panel.take-back', 'Take back');
export const CashLabel = defineMessage('commerce.panel.cash-label', 'Cash');
export const OfferCash = defineMessage('commerce.panel.offer-cash', 'Offer cash');
export const ConfirmLabel = defineMessage('commerce.panel.confirm-label', 'Confirm');
export const TooFar = defineMessage<Named>('commerce.panel.too-far', '{name} is too far away.');
export const CancelTradeLabel = defineMessage(
  'commerce.panel.cancel-trade-label',
  'Cancel the trade',
);
