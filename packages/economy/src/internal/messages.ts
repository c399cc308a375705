import { defineMessage } from '@applejack/core';

export const InvalidAmount = defineMessage(
  'economy.invalid-amount',
  'An amount is a whole number of dollars above 0.',
);
export const InvalidReason = defineMessage<{ max: number }>(
  'economy.invalid-reason',
  'A reason is 1 to {max} characters.',
);
export const InvalidAccount = defineMessage<{ account: string }>(
  'economy.invalid-account',
  '"{account}" cannot be opened or closed. Name an account with its owner\'s id, a dot, and more letters, digits or any of . : _ -, in 200 characters at most.',
);
export const UnknownAccount = defineMessage(
  'economy.unknown-account',
  'There is no such account or character.',
);
export const SameAccount = defineMessage('economy.same-account', 'You cannot pay yourself.');
export const InsufficientFunds = defineMessage<{ amount: number }>(
  'economy.insufficient-funds',
  'There is not enough money to pay ${amount, number}.',
);
export const OverCap = defineMessage<{ max: number }>(
  'economy.over-cap',
  'Nobody can hold more than ${max, number}.',
);
export const MintExhausted = defineMessage(
  'economy.mint-exhausted',
  'The town cannot hold any more money.',
);
export const WalletTitle = defineMessage('economy.wallet', 'Wallet');
export const Dollars = defineMessage<{ amount: number }>('economy.dollars', '${amount, number}');
