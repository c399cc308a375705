import { defineMessage, type Text } from '@applejack/core';

type OfName = Record<'name', string>;
type OfAmount = Record<'amount', number>;
type OfBoth = OfName & OfAmount;

export const NotYourself = defineMessage(
  'billing.not-yourself',
  'You cannot do that to one of your own characters.',
);
export const TooMuch = defineMessage<OfAmount>(
  'billing.too-much',
  'The most that you can ask for is ${amount, number}.',
);
export const NoJobAccount = defineMessage(
  'billing.no-job-account',
  'You are not on duty in a job that has an account.',
);
export const TooSoon = defineMessage<OfName>(
  'billing.too-soon',
  'You have just sent {name} an invoice. Wait a little.',
);
export const TooManyInvoices = defineMessage<OfName>(
  'billing.too-many-invoices',
  '{name} has too many invoices waiting.',
);
export const NoBill = defineMessage('billing.no-bill', 'That bill is no longer waiting.');
export const CannotAfford = defineMessage(
  'billing.cannot-afford',
  'You do not have enough, in cash and in the bank.',
);
export const MayNotFine = defineMessage(
  'billing.may-not-fine',
  'You have no authority to fine anyone.',
);
export const MayNotWaive = defineMessage(
  'billing.may-not-waive',
  'You have no authority to waive a fine.',
);
export const FinedEnough = defineMessage<OfName>(
  'billing.fined-enough',
  '{name} has been fined enough for now.',
);
export const TooManyFines = defineMessage(
  'billing.too-many-fines',
  'You have issued too many fines lately.',
);
export const NoFine = defineMessage('billing.no-fine', 'There is no such fine to waive.');
export const CannotDelete = defineMessage(
  'billing.cannot-delete',
  'A character who owes a fine cannot be deleted.',
);

export const Sent = defineMessage<OfBoth>(
  'billing.sent',
  'You asked {name} for ${amount, number}.',
);
export const Asked = defineMessage<OfBoth>(
  'billing.asked',
  '{name} asks you for ${amount, number}',
);
export const Paid = defineMessage<OfBoth>(
  'billing.paid',
  '{name} paid your invoice for ${amount, number}.',
);
export const YouPaid = defineMessage<OfAmount>('billing.you-paid', 'You paid ${amount, number}.');
export const Declined = defineMessage<OfName>('billing.declined', '{name} declined your invoice.');
export const Lapsed = defineMessage<OfName>(
  'billing.lapsed',
  '{name} did not answer your invoice.',
);
export const YouFined = defineMessage<OfBoth>(
  'billing.you-fined',
  'You fined {name} ${amount, number}.',
);
export const YouAreFined = defineMessage<OfBoth>(
  'billing.you-are-fined',
  '{name} fined you ${amount, number}.',
);
export const YouAreFinedFor = defineMessage<OfBoth & { reason: string }>(
  'billing.you-are-fined-for',
  '{name} fined you ${amount, number}: {reason}',
);
export const Collected = defineMessage<OfAmount>(
  'billing.collected',
  '${amount, number} was taken towards your fines.',
);
export const Waived = defineMessage<OfAmount>(
  'billing.waived',
  'Your fine of ${amount, number} was waived. What you had paid is back in your bank.',
);

export const InvoiceReason = defineMessage('billing.reason.invoice', 'Invoice');
export const FineReason = defineMessage('billing.reason.fine', 'Fine');
export const RefundReason = defineMessage('billing.reason.refund', 'Waived fine');

export const BillsTitle = defineMessage('billing.title', 'Bills');
export const InvoicesTitle = defineMessage('billing.invoices', 'Invoices');
export const NoInvoices = defineMessage(
  'billing.no-invoices',
  'None is waiting. To send one, go up to someone.',
);
export const FinesTitle = defineMessage('billing.fines', 'Your fines');
export const TownFinesTitle = defineMessage('billing.town-fines', "The town's fines");
export const NoFines = defineMessage('billing.no-fines', 'There are none.');
export const ForJob = defineMessage<{ job: Text }>('billing.for-job', 'For the account of: {job}');
export const FinedBy = defineMessage<OfName>('billing.fined-by', 'Fined by {name}');
export const Amount = defineMessage<OfAmount>('billing.amount', '${amount, number}');
export const Owed = defineMessage<OfAmount>('billing.owed', '${amount, number} owed');
export const FinesOwed = defineMessage<OfAmount>(
  'billing.fines-owed',
  'Fines owed: ${amount, number}',
);
export const OwedHint = defineMessage(
  'billing.owed-hint',
  'What you owe is taken from your cash and your bank on each payday.',
);
export const PaidTag = defineMessage('billing.paid-tag', 'Paid');
export const WaivedTag = defineMessage('billing.waived-tag', 'Waived');
export const PayLabel = defineMessage('billing.pay', 'Pay');
export const PayQuestion = defineMessage<OfBoth>(
  'billing.pay-question',
  'Pay {name} ${amount, number}?',
);
export const DeclineLabel = defineMessage('billing.decline', 'Decline');
export const WithdrawLabel = defineMessage('billing.withdraw', 'Withdraw');
export const WaiveLabel = defineMessage('billing.waive', 'Waive');
export const WaiveQuestion = defineMessage<OfBoth>(
  'billing.waive-question',
  "Waive {name}'s fine of ${amount, number}?",
);
export const InvoiceLabel = defineMessage('billing.invoice-label', 'Send an invoice');
export const JobInvoiceLabel = defineMessage<{ job: Text }>(
  'billing.job-invoice-label',
  'Send as {job}',
);
export const InvoiceHint = defineMessage('billing.invoice-hint', 'They can pay it or decline it.');
export const JobInvoiceHint = defineMessage<{ job: Text }>(
  'billing.job-invoice-hint',
  "They can pay it or decline it. Sent as {job}, it pays the job's account and not you.",
);
export const FineLabel = defineMessage('billing.fine-label', 'Issue a fine');
export const FineHint = defineMessage<OfAmount>(
  'billing.fine-hint',
  'Up to ${amount, number}. It cannot be declined, and the money goes to the town.',
);
export const AmountLabel = defineMessage('billing.amount-label', 'Amount');
export const ReasonLabel = defineMessage('billing.reason-label', 'What it is for');
export const CannotTravel = defineMessage(
  'billing.cannot-travel',
  'Pay your fines before you leave town.',
);
