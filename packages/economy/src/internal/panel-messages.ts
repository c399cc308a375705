import { defineMessage } from '@applejack/core';

type Amount = Record<'amount', number>;
type Named = Record<'name', string>;
type OfAccount = Record<'account', string>;

export const BankTitle = defineMessage('economy.panel.bank-title', 'Bank');
export const Balance = defineMessage('economy.panel.balance', 'Balance');
export const FrozenByStaff = defineMessage('economy.panel.frozen-by-staff', 'Frozen by staff');
export const AmountLabel = defineMessage('economy.panel.amount-label', 'Amount');
export const PersonLabel = defineMessage('economy.panel.person-label', 'Character name');
export const AccountLabel = defineMessage('economy.panel.account-label', 'Account');
export const DepositLabel = defineMessage('economy.panel.deposit-label', 'Deposit');
export const WithdrawLabel = defineMessage('economy.panel.withdraw-label', 'Withdraw');
export const TransferLabel = defineMessage('economy.panel.transfer-label', 'Transfer');
export const TransferSent = defineMessage('economy.panel.transfer-sent', 'The money is sent.');
export const MoveLabel = defineMessage('economy.panel.move-label', 'Move');
export const NoCash = defineMessage('economy.panel.no-cash', 'You have no cash.');
export const NoFunds = defineMessage('economy.panel.no-funds', 'There is nothing in this account.');
export const NewAccount = defineMessage('economy.panel.new-account', 'New shared account');
export const NameLabel = defineMessage('economy.panel.name-label', 'Name');
export const OpenLabel = defineMessage('economy.panel.open-label', 'Open');

export const MembersTitle = defineMessage('economy.panel.members-title', 'Members');
export const RoleLabel = defineMessage('economy.panel.role-label', 'Role');
export const SetRoleLabel = defineMessage('economy.panel.set-role-label', 'Set role');
export const RemoveLabel = defineMessage('economy.panel.remove-label', 'Remove');
export const MakeOwnerLabel = defineMessage('economy.panel.make-owner-label', 'Make owner');
export const AskMakeOwner = defineMessage<Named & OfAccount>(
  'economy.panel.ask-make-owner',
  'Give “{account}” and all its money to {name}? You become a manager, and cannot take it back.',
);
export const LeaveLabel = defineMessage('economy.panel.leave-label', 'Leave');
export const AskLeave = defineMessage<OfAccount>(
  'economy.panel.ask-leave',
  'Leave “{account}”? Only its owner can let you back in.',
);
export const CloseLabel = defineMessage('economy.panel.close-label', 'Close the account');
export const AskClose = defineMessage<OfAccount & Amount>(
  'economy.panel.ask-close',
  'Close “{account}” for all its members? Its ${amount, number} goes to your personal account.',
);

export const StatementTitle = defineMessage('economy.panel.statement-title', 'Statement');
export const NoMovements = defineMessage('economy.panel.no-movements', 'No money has moved yet.');
export const Gain = defineMessage<Amount>('economy.panel.gain', '+${amount, number}');
export const By = defineMessage<Named>('economy.panel.by', 'by {name}');
export const Reversed = defineMessage('economy.panel.reversed', 'reversed');
export const BalanceAfter = defineMessage<Amount>(
  'economy.panel.balance-after',
  'balance ${amount, number}',
);

export const PayTitle = defineMessage<Named>('economy.panel.pay-title', 'Pay {name}');
export const CashCarried = defineMessage<Amount>(
  'economy.panel.cash-carried',
  'You have ${amount, number}.',
);
export const TooFar = defineMessage<Named>('economy.panel.too-far', '{name} is too far away.');
export const PaidTo = defineMessage<Named>('economy.panel.paid-to', 'You paid {name}.');
