import { defineMessage } from '@applejack/core';

type Amount = Record<'amount', number>;

export const Title = defineMessage('richer-economy.title', 'Tax office');
export const TakeHome = defineMessage<Amount & { percent: number }>(
  'richer-economy.take-home',
  'After {percent}% income tax, you take home ${amount, number} a payday.',
);
export const Limit = defineMessage<Amount>(
  'richer-economy.limit',
  'A payment to someone else can be ${amount, number} at most.',
);
export const BuyFor = defineMessage<Amount>(
  'richer-economy.buy-for',
  'Buy a scratch card for ${amount, number}',
);
export const Won = defineMessage<Amount>('richer-economy.won', 'You won ${amount, number}!');
export const Lost = defineMessage('richer-economy.lost', 'No luck this time.');
export const ScratchCard = defineMessage('richer-economy.scratch-card', 'Scratch card');
export const Odds = defineMessage<Amount & { oneIn: number }>(
  'richer-economy.odds',
  'Use it to scratch it. One in {oneIn, plural, =20 {twenty} other {#}} wins ${amount, number}.',
);
