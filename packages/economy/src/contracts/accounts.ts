import { z } from 'zod';

/** The ledger account that money comes from and goes back to. Its balance is never above 0. */
export const MINT = 'mint';

const CASH_PREFIX = 'cash:';
const BANK_PREFIX = 'bank:';

/** The ledger account that holds a character's cash. */
export function cashAccount(characterId: string): string {
  return CASH_PREFIX + characterId;
}

/** The id of the character whose cash a ledger account holds, if it is such an account. */
export function cashHolder(account: string): string | undefined {
  return account.startsWith(CASH_PREFIX) ? account.slice(CASH_PREFIX.length) : undefined;
}

/** The ledger account that holds a character's savings. */
export function bankAccount(characterId: string): string {
  return BANK_PREFIX + characterId;
}

/** The id of the character whose cash or savings a ledger account holds, if it is such an account. */
export function accountHolder(account: string): string | undefined {
  return account.startsWith(BANK_PREFIX) ? account.slice(BANK_PREFIX.length) : cashHolder(account);
}

/** What someone may do with an account. Each role has the rights of those before it. */
export const AccountRole = z.enum(['viewer', 'contributor', 'manager', 'owner']);
export type AccountRole = z.output<typeof AccountRole>;
