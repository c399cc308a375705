import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';

/** The ledger account that money comes from and goes back to. Its balance is never above 0. */
export const MINT = 'mint';

const CASH_PREFIX = 'cash:';

/** The ledger account that holds a character's cash. */
export function cashAccount(characterId: string): string {
  return CASH_PREFIX + characterId;
}

/** The id of the character whose cash a ledger account holds, if it is such an account. */
export function cashHolder(account: string): string | undefined {
  return account.startsWith(CASH_PREFIX) ? account.slice(CASH_PREFIX.length) : undefined;
}

const CharacterId = z.string().min(1).max(100);
const Amount = z.int().positive();
const Movement = z.object({ from: z.string(), to: z.string(), amount: Amount, reason: z.string() });

/** Money is about to move between two ledger accounts. */
export const MovingMoney = defineCancellableEvent('economy.moving', Movement);

/** Money moved between two ledger accounts. No balance changes without this fact. */
export const MoneyMoved = defineEvent('economy.moved', Movement);

/** Lets staff make money out of nothing. */
export const MintCash = definePermission({
  name: 'economy.grant',
  description: 'Give a character cash from the mint',
  roles: ['admin'],
});

/** Hands cash to the character `to`, who must be within reach. */
export const Pay = defineCommand({
  name: 'economy.pay',
  description: 'Hand cash to someone within reach',
  alias: 'pay',
  input: z.object({ to: CharacterId, amount: Amount }),
});

/** Gives any character cash from the mint. */
export const GrantCash = defineCommand({
  name: 'economy.grant',
  description: 'Give a character cash from the mint',
  actor: 'any',
  permission: MintCash,
  input: z.object({ characterId: CharacterId, amount: Amount }),
});

/** The cash of the character that the viewer is playing. */
export const WalletView = defineView({
  name: 'economy.wallet',
  description: 'Your cash',
  output: z.object({ cash: z.int() }),
});

/** What someone may do with an account. Each role has the rights of those before it. */
export const AccountRole = z.enum(['viewer', 'contributor', 'manager', 'owner']);
export type AccountRole = z.output<typeof AccountRole>;
