import { defineMessage, phrase, type Phrase } from '@applejack/core';

export const InvalidAmount = defineMessage(
  'economy.invalid-amount',
  'An amount is a whole number of dollars above 0.',
);
export const InvalidStep = defineMessage<{ step: number }>(
  'economy.invalid-step',
  'An amount is above 0, in steps of ${step, number}.',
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
export const AmountText = defineMessage<{ amount: number }>('economy.dollars', '${amount, number}');

export const Frozen = defineMessage('economy.account-frozen', 'Staff have frozen that money.');
export const NoAccess = defineMessage(
  'economy.no-access',
  'You may not do that with that account.',
);
export const NotShared = defineMessage('economy.not-shared', 'That is not a shared account.');
export const InvalidName = defineMessage(
  'economy.invalid-name',
  "An account's name is one line of 64 characters at most, with a letter or a digit.",
);
export const OwnerStays = defineMessage(
  'economy.owner-stays',
  'An account needs its owner. Make someone else the owner, or close it.',
);
export const TooManyAccounts = defineMessage<{ max: number }>(
  'economy.too-many-accounts',
  'Nobody can own more than {max, plural, one {# shared account} other {# shared accounts}}.',
);
export const TooManyMembers = defineMessage<{ max: number }>(
  'economy.too-many-members',
  'An account has {max, plural, one {# member} other {# members}} at most.',
);
export const TooManyMemberships = defineMessage<{ max: number }>(
  'economy.too-many-memberships',
  'Nobody can share more than {max, plural, one {# account} other {# accounts}}.',
);
export const UnknownMovement = defineMessage(
  'economy.unknown-movement',
  'The journal has no such movement.',
);
export const UnknownPage = defineMessage('economy.unknown-page', 'The statement has no such page.');
export const ShortOfReversal = defineMessage<{
  kind: string;
  name: string;
  balance: number;
  amount: number;
}>(
  'economy.short-of-reversal',
  '{name} has only ${balance, number}{kind, select, cash { in cash} bank { in the bank} other {}}, so ${amount, number} cannot be sent back.',
);
export const ReversalOfJourney = defineMessage(
  'economy.reversal-of-journey',
  'That money travelled with a character, so it cannot be reversed in one world alone.',
);
export const AlreadyReversed = defineMessage(
  'economy.already-reversed',
  'That movement has been reversed already.',
);

export const Cash = defineMessage('economy.cash', 'Cash');
export const OwnAccount = defineMessage('economy.own-account', 'Personal account');
export const UseBank = defineMessage('economy.use-bank', 'Use the bank');
export const PayCash = defineMessage('economy.pay-cash', 'Pay');
export const TransferReceived = defineMessage<{ name: string; amount: number }>(
  'economy.transfer-received',
  '{name} sent ${amount, number} to your bank account.',
);
export const CashReceived = defineMessage<{ name: string; amount: number }>(
  'economy.cash-received',
  '{name} paid you ${amount, number}.',
);
export const CashGranted = defineMessage<{ amount: number }>(
  'economy.cash-granted',
  'Staff gave you ${amount, number}.',
);

type OfAccount = Record<'name' | 'account', string>;

export const AddedToAccount = defineMessage<OfAccount & { role: Phrase }>(
  'economy.added-to-account',
  '{name} added you to the account “{account}”. Your role: {role}.',
);
export const RoleGiven = defineMessage<OfAccount & { role: Phrase }>(
  'economy.role-given',
  '{name} changed your role in the account “{account}” to {role}.',
);
export const RemovedFromAccount = defineMessage<OfAccount>(
  'economy.removed-from-account',
  '{name} removed you from the account “{account}”.',
);
export const LeftAccount = defineMessage<OfAccount>(
  'economy.left-account',
  '{name} left the account “{account}”.',
);
export const AccountClosed = defineMessage<OfAccount>(
  'economy.account-closed',
  '{name} closed the account “{account}”.',
);
export const Inherited = defineMessage<{ account: string }>(
  'economy.inherited',
  'The owner of the account “{account}” is gone, so it is yours now.',
);

export const ROLE_NAMES = {
  viewer: phrase('economy.roles.viewer', 'Viewer'),
  contributor: phrase('economy.roles.contributor', 'Contributor'),
  manager: phrase('economy.roles.manager', 'Manager'),
  owner: phrase('economy.roles.owner', 'Owner'),
};

export const OWN_REASONS = {
  'economy.pay': phrase('economy.reasons.pay', 'Cash payment'),
  'economy.grant': phrase('economy.reasons.grant', 'Granted by staff'),
  'economy.starting-cash': phrase('economy.reasons.starting-cash', 'Starting cash'),
  'economy.character-deleted': phrase('economy.reasons.character-deleted', 'Character deleted'),
  'economy.deposit': phrase('economy.reasons.deposit', 'Deposit'),
  'economy.withdraw': phrase('economy.reasons.withdraw', 'Withdrawal'),
  'economy.transfer': phrase('economy.reasons.transfer', 'Transfer'),
  'economy.move': phrase('economy.reasons.move', 'Moved between accounts'),
  'economy.close-account': phrase('economy.reasons.close-account', 'Account closed'),
  'economy.seize': phrase('economy.reasons.seize', 'Seized by staff'),
  'economy.reverse': phrase('economy.reasons.reverse', 'Reversed by staff'),
};
export const StartsWithLess = defineMessage<{ name: string; amount: number; first: number }>(
  'economy.starts-with-less',
  '{name} starts with ${amount, number}. Only your first character gets ${first, number}.',
);
