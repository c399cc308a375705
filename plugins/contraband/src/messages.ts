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
export const Bought = defineMessage<Named>(
  'contraband.bought',
  'Bought: {machine}. To set it up, use it from your inventory.',
);
export const Reason = defineMessage('contraband.reason', 'Contraband');

export const BuyLabel = defineMessage<Priced>('contraband.buy-for', 'Buy for ${amount, number}');
export const Payout = defineMessage<Priced>('contraband.payout', '${amount, number} a payday');
export const RefillTerms = defineMessage<Priced & { payouts: number }>(
  'contraband.refill-terms',
  '${amount, number} to refill after {payouts, plural, one {# payout} other {# payouts}}',
);
export const Running = defineMessage<{ count: number; limit: number }>(
  'contraband.running',
  'You run {count, number} of {limit, number}',
);
export const CannotAfford = defineMessage<Priced>(
  'contraband.cannot-afford',
  'You need ${amount, number} in cash.',
);
export const RefillQuestion = defineMessage<Named & Priced>(
  'contraband.refill-question',
  '{machine}: refill it for ${amount, number}?',
);
export const DestroyQuestion = defineMessage<Named>(
  'contraband.destroy-question',
  '{machine}: destroy it for good?',
);
export const DestroyOwnQuestion = defineMessage<Named>(
  'contraband.destroy-own-question',
  '{machine}: this one is yours. Destroy it for good?',
);
export const NotHere = defineMessage(
  'contraband.not-here',
  'That cannot be set up here. Take it into town.',
);
