import {
  PageRequest,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineQuery,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { AccountRole } from './accounts.ts';
import { Account, AccountName, Amount, CharacterId, Statement } from './fields.ts';

const Membership = z.object({
  account: Account,
  characterId: CharacterId,
  role: AccountRole.nullable(),
});
const OneAccount = z.object({ account: Account });

/** A character's role in a shared account is about to change. Null is no role. */
export const ChangingAccountRole = defineCancellableEvent('economy.changing-role', Membership);
/** A character's role in a shared account changed, also because either of them came or went. */
export const AccountRoleChanged = defineEvent('economy.role-changed', Membership);

/** Without `account`, it is the character's own. */
export const Deposit = defineCommand({
  name: 'economy.deposit',
  description: 'Pay cash into an account, at the bank',
  alias: 'deposit',
  input: z.object({ amount: Amount, account: Account.optional() }),
});

/** Without `account`, it is the character's own. */
export const Withdraw = defineCommand({
  name: 'economy.withdraw',
  description: 'Take cash from an account, at the bank',
  alias: 'withdraw',
  input: z.object({ amount: Amount, account: Account.optional() }),
});

/** It works from anywhere, and `to` may be offline. Without `from`, it is the character's own. */
export const TransferFunds = defineCommand({
  name: 'economy.transfer',
  description: "Send money from an account to someone's bank account",
  alias: 'transfer',
  input: z.object({ to: CharacterId, amount: Amount, from: Account.optional() }),
});

export const MoveFunds = defineCommand({
  name: 'economy.move',
  description: 'Move money between two accounts that you can use',
  input: z.object({ from: Account, into: Account, amount: Amount }),
});

export const OpenSharedAccount = defineCommand({
  name: 'economy.open-account',
  description: 'Open a shared account, at the bank',
  input: z.object({ name: AccountName }),
  output: z.object({ account: z.string() }),
});

export const SetAccountRole = defineCommand({
  name: 'economy.set-role',
  description: 'Give someone a role in a shared account that you own, or null for none',
  input: Membership,
});

export const LeaveSharedAccount = defineCommand({
  name: 'economy.leave-account',
  description: "Give up your role in someone else's shared account",
  input: OneAccount,
});

export const CloseSharedAccount = defineCommand({
  name: 'economy.close-account',
  description: 'Close a shared account that you own, and keep its balance',
  input: OneAccount,
});

/** The viewer's own bank account comes first. `members` is empty unless `isShared`. */
export const BankView = defineView({
  name: 'economy.bank',
  description: 'The accounts that you can use',
  output: z.object({
    place: z.string(),
    cash: z.int(),
    isCashFrozen: z.boolean(),
    accounts: z.array(
      z.object({
        account: z.string(),
        name: z.string(),
        role: AccountRole,
        balance: z.int(),
        isFrozen: z.boolean(),
        isShared: z.boolean(),
        canDeposit: z.boolean(),
        canWithdraw: z.boolean(),
        members: z.array(
          z.object({ characterId: z.string(), name: z.string(), role: AccountRole }),
        ),
      }),
    ),
  }),
});

/** It is refused unless a character has the whole name, in any letter case. */
export const PayeeView = defineView({
  name: 'economy.payee',
  description: 'Find the character of this name, to address a transfer',
  input: z.object({ name: z.string().max(200) }),
  output: z.object({ characterId: z.string(), name: z.string() }),
});

/** Without `account`, it is the character's cash. */
export const StatementQuery = defineQuery({
  name: 'economy.statement',
  description: 'What went into and out of your cash, or an account that you can see',
  input: PageRequest.extend({ account: Account.optional() }),
  output: Statement,
});
