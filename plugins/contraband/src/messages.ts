import { defineMessage, type Text } from '@applejack/core';

type Named = Record<'machine', Text>;
type Priced = Record<'amount', number>;

export const UnknownModel = defineMessage<{ model: string }>(
  'contraband.unknown-model',
  'Nobody sells "{model}".',
);
export const UnknownMachine = defineMessage(
  'contraband.unknown-machine',
  'There is no such machine.',
);
export const TooMany = defineMessage<Named & { max: number }>(
  'contraband.too-many',
  '{machine}: you can run {max} at most.',
);
export const NotEmpty = defineMessage('contraband.not-empty', 'It is still running.');
export const Paid = defineMessage<Named & Priced>(
  'contraband.paid',
  '{machine} made you ${amount, number}.',
);
export const RanOut = defineMessage<Named>('contraband.ran-out', '{machine} needs a refill.');
export const Rewarded = defineMessage<Priced>(
  'contraband.rewarded',
  'You find ${amount, number} in the wreck.',
);
export const Destroying = defineMessage('contraband.destroying', 'Destroying the machine');
export const Remaining = defineMessage<{ count: number }>(
  'contraband.remaining',
  '{count, plural, =0 {Empty} one {# payout left} other {# payouts left}}',
);
export const RefillLabel = defineMessage<Priced>(
  'contraband.refill-label',
  'Refill for ${amount, number}',
);
export const DestroyLabel = defineMessage('contraband.destroy-label', 'Destroy');
export const MarketTitle = defineMessage('contraband.market-title', 'Black market');
export const BuyLabel = defineMessage<Named & Priced>(
  'contraband.buy-label',
  'Buy: {machine}, ${amount, number}',
);
export const Bought = defineMessage<Named>(
  'contraband.bought',
  'Bought: {machine}. To set it up, use it from your inventory.',
);
export const Terms = defineMessage<
  Named & Record<'payout' | 'payouts' | 'refill' | 'count' | 'limit', number>
>(
  'contraband.terms',
  '{machine}: ${payout, number} a payday, and ${refill, number} to refill after {payouts}. You run {count} of {limit}.',
);
export const Reason = defineMessage('contraband.reason', 'Contraband');
export const SoldAt = defineMessage<{ place: Text }>('contraband.sold-at', 'Sold at: {place}.');
