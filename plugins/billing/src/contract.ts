import {
  Money,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
} from '@applejack/core';
import { z } from 'zod';

const MAX_REASON_LENGTH = 100;

const Id = z.string().min(1).max(100);
const Demand = z.object({
  characterId: Id,
  amount: Money.positive(),
  reason: z.string().trim().max(MAX_REASON_LENGTH).default(''),
});
const OneBill = z.object({ billId: Id });

/** `characterId` is the payer. `job` is the job on whose behalf it is issued, if any. */
const Issue = z.object({
  characterId: z.string(),
  by: z.string(),
  job: z.string().nullable(),
  amount: z.int(),
  reason: z.string(),
});
const Issued = Issue.extend({ billId: z.string() });
const Payment = z.object({ billId: z.string(), characterId: z.string(), amount: z.int() });

/** An invoice is about to be sent. */
export const Invoicing = defineCancellableEvent('billing.invoicing', Issue);
/** An invoice was sent. */
export const Invoiced = defineEvent('billing.invoiced', Issued);
/** An invoice is no longer waiting. */
export const InvoiceEnded = defineEvent(
  'billing.invoice-ended',
  Issued.extend({ cause: z.enum(['paid', 'declined', 'withdrawn', 'lapsed']) }),
);
/** A character is about to be fined. */
export const Fining = defineCancellableEvent('billing.fining', Issue);
/** A character was fined. */
export const Fined = defineEvent('billing.fined', Issued);
/** Some or all of a fine was collected. `owed` is what is left. */
export const FineCollected = defineEvent(
  'billing.fine-collected',
  Payment.extend({ owed: z.int() }),
);
/** A fine was waived. `amount` is what was given back, and `by` is null for staff with no character. */
export const FineWaived = defineEvent(
  'billing.fine-waived',
  Payment.extend({ by: z.string().nullable() }),
);

/** Lets staff waive any fine. */
export const WaiveFines = definePermission({
  name: 'billing.waive',
  description: "Waive any character's fine",
  roles: ['admin', 'moderator'],
});

/** The money goes to the sender's cash. */
export const SendInvoice = defineCommand({
  name: 'billing.invoice',
  description: 'Ask someone within reach to pay you',
  alias: 'invoice',
  input: Demand,
  output: OneBill,
});

/** The money goes to the account of the job that the sender is on duty in. */
export const SendJobInvoice = defineCommand({
  name: 'billing.invoice-for-job',
  description: "Ask someone within reach to pay your job's account",
  alias: 'jobinvoice',
  input: Demand,
  output: OneBill,
});

/** It takes cash first, and then money in the bank. An invoice is paid whole, and a fine as far as the money goes. */
export const PayBill = defineCommand({
  name: 'billing.pay',
  description: 'Pay an invoice or a fine',
  tolerates: ['downed', 'driving', 'jailed', 'restrained'],
  input: OneBill,
});

/** For its payer or its sender. */
export const DeclineInvoice = defineCommand({
  name: 'billing.decline',
  description: 'Decline an invoice, or withdraw your own',
  tolerates: 'all',
  input: OneBill,
});

/** A prisoner may be anywhere, or offline. */
export const Fine = defineCommand({
  name: 'billing.fine',
  description: 'Fine someone within reach, or a prisoner',
  alias: 'fine',
  input: Demand,
  output: OneBill.extend({ owed: z.int() }),
});

/** Without `billId`, it is the character's latest. What was collected is given back. */
export const WaiveFine = defineCommand({
  name: 'billing.waive',
  description: "Waive someone's latest fine",
  alias: 'waive',
  actor: 'any',
  input: z.object({ characterId: Id, billId: Id.optional() }),
});

/** Opens the panel of bills. */
export const ReadBills = defineCommand({
  name: 'billing.read',
  description: 'See your invoices and fines',
  alias: 'bills',
  tolerates: 'all',
});
