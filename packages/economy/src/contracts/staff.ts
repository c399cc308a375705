import {
  PageRequest,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineQuery,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { Account, Amount, CharacterId, Statement } from './fields.ts';

const Freezing = z.object({ account: Account, isFrozen: z.boolean() });
const PastMovement = z.object({
  sequence: z.int().min(1).max(999_999_999_999_999),
  from: Account,
  to: Account,
  amount: Amount,
});

/** An account is about to be frozen or thawed. */
export const FreezingAccount = defineCancellableEvent('economy.freezing', Freezing);
/** An account was frozen or thawed. */
export const AccountFrozen = defineEvent('economy.frozen', Freezing);
/** Staff undid a movement. It comes with the `MoneyMoved` that took the money back. */
export const MovementReversed = defineEvent('economy.reversed', PastMovement);

/** Lets staff stop and take money. */
export const ManageMoney = definePermission({
  name: 'economy.manage',
  description: 'Freeze accounts, seize money and reverse movements',
  roles: ['admin'],
});

/** Lets staff see everyone's money. */
export const InspectMoney = definePermission({
  name: 'economy.inspect',
  description: 'See any balance or statement, and the money supply',
  roles: ['admin', 'moderator'],
});

export const Freeze = defineCommand({
  name: 'economy.freeze',
  description: 'Stop money from leaving an account, or let it again',
  actor: 'any',
  permission: ManageMoney,
  input: Freezing.extend({ isFrozen: z.boolean().default(true) }),
});

/** Without an amount it takes all. It works on a frozen account. */
export const Seize = defineCommand({
  name: 'economy.seize',
  description: 'Take money from any account, and return it to the mint',
  actor: 'any',
  permission: ManageMoney,
  input: z.object({ account: Account, amount: Amount.optional() }),
  output: z.object({ amount: z.int() }),
});

/** Its input is four fields of a statement's line. The receiver must still have the money. */
export const Reverse = defineCommand({
  name: 'economy.reverse',
  description: 'Send the money of a past movement back, once',
  actor: 'any',
  permission: ManageMoney,
  input: PastMovement,
});

export const HoldingsView = defineView({
  name: 'economy.holdings',
  description: "Any character's cash, and the accounts that it can use",
  actor: 'any',
  permission: InspectMoney,
  input: z.object({ characterId: CharacterId }),
  output: z.object({
    accounts: z.array(
      z.object({ account: z.string(), name: z.string(), balance: z.int(), isFrozen: z.boolean() }),
    ),
  }),
});

/** `total` is all the money in the town. The reason `*` stands for those past the first 200. */
export const SupplyView = defineView({
  name: 'economy.supply',
  description: 'How much money each reason has made and destroyed',
  actor: 'any',
  permission: InspectMoney,
  output: z.object({
    total: z.int(),
    flows: z.array(z.object({ reason: z.string(), minted: z.number(), burned: z.number() })),
  }),
});

export const AnyStatementQuery = defineQuery({
  name: 'economy.any-statement',
  description: "The statement of any account but the mint's",
  actor: 'any',
  permission: InspectMoney,
  input: PageRequest.extend({ account: Account }),
  output: Statement,
});

const Audit = z.object({ sum: z.number(), accountCount: z.int(), isBalanced: z.boolean() });

/** The ledger is balanced if all balances, with the mint's, sum to 0. */
export type Audit = Readonly<z.output<typeof Audit>>;

export const AuditQuery = defineQuery({
  name: 'economy.audit',
  description: 'Add up every balance, to prove that they sum to zero',
  actor: 'any',
  permission: InspectMoney,
  output: Audit,
});
