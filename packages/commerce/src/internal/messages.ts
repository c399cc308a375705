import { defineMessage, phrase, type Phrase } from '@applejack/core';

type Named = Record<'name', string>;

export const UnknownShop = defineMessage('commerce.unknown-shop', 'There is no such shop.');
export const InvalidCount = defineMessage<{ max: number }>(
  'commerce.invalid-count',
  'A count is a whole number from 1 to {max, number}.',
);
export const NotForSale = defineMessage('commerce.not-for-sale', 'This shop does not sell that.');
export const NotWanted = defineMessage('commerce.not-wanted', 'This shop does not buy that.');
export const Spoiled = defineMessage('commerce.spoiled', 'No shop buys what has spoiled.');
export const OutOfStock = defineMessage<{ count: number }>(
  'commerce.out-of-stock',
  '{count, plural, =0 {That is sold out.} one {There is only one left.} other {There are only # left.}}',
);
export const PriceChanged = defineMessage<{ amount: number }>(
  'commerce.price-changed',
  'The price has changed to ${amount, number}. Look again.',
);
export const NotCarried = defineMessage('commerce.not-carried', 'You do not carry that.');
export const WrongJob = defineMessage<{ jobs: Phrase }>(
  'commerce.wrong-job',
  'This shop serves only those on duty as {jobs}.',
);
export const Either = defineMessage<{ first: Phrase; second: Phrase }>(
  'commerce.either',
  '{first} or {second}',
);
export const Browse = defineMessage<{ shop: Phrase }>('commerce.browse', 'Browse {shop}');

export const NotYourself = defineMessage(
  'commerce.not-yourself',
  'You cannot trade with yourself.',
);
export const AlreadyTrading = defineMessage(
  'commerce.already-trading',
  'Finish your other trade first.',
);
export const PartnerBusy = defineMessage<Named>(
  'commerce.partner-busy',
  '{name} cannot trade right now.',
);
export const NoTrade = defineMessage('commerce.no-trade', 'You are not trading with anyone.');
export const OfferedTwice = defineMessage(
  'commerce.offered-twice',
  'A stack can be offered only once.',
);
export const InABag = defineMessage(
  'commerce.in-a-bag',
  'Take that out of its bag, or offer the bag.',
);
export const NotEnoughCash = defineMessage(
  'commerce.not-enough-cash',
  'You do not have that much cash.',
);
export const OfferChanged = defineMessage(
  'commerce.offer-changed',
  'The offers have changed. Look again.',
);
export const Requested = defineMessage<Named>('commerce.requested', '{name} would like to trade.');
export const Declined = defineMessage<Named>('commerce.declined', '{name} does not want to trade.');
export const Unanswered = defineMessage<Named>(
  'commerce.unanswered',
  '{name} did not answer your request to trade.',
);
export const Lapsed = defineMessage<Named>(
  'commerce.lapsed',
  'The request to trade from {name} has lapsed.',
);
export const Unreachable = defineMessage(
  'commerce.unreachable',
  'The one you asked can no longer trade.',
);
export const Cancelled = defineMessage('commerce.cancelled', 'The trade is off.');
export const Completed = defineMessage('commerce.completed', 'The trade is done.');
export const AskToTrade = defineMessage('commerce.ask-to-trade', 'Trade');
export const AgreeToTrade = defineMessage('commerce.agree-to-trade', 'Agree to trade');

export const OWN_REASONS = {
  'commerce.buy': phrase('commerce.reasons.buy', 'Bought at a shop'),
  'commerce.sell': phrase('commerce.reasons.sell', 'Sold to a shop'),
  'commerce.trade': phrase('commerce.reasons.trade', 'Trade'),
};
