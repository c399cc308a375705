import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { AccountRole } from '../contract.ts';

/** By ledger account. */
export const SharedAccounts = defineTable({
  name: 'economy.shared-accounts',
  row: z.object({ id: z.string(), name: z.string() }),
});

export const Members = defineTable({
  name: 'economy.members',
  row: z.object({
    id: z.string(),
    account: z.string(),
    characterId: z.string(),
    role: AccountRole,
  }),
  indexes: { account: (row) => row.account, character: (row) => row.characterId },
});

/** The id of a row of `Members`. */
export function memberKey(account: string, characterId: string): string {
  return `${account} ${characterId}`;
}

/** One commit can hold equal movements, so `count` says how many of them have been reversed. */
export const Reversals = defineTable({
  name: 'economy.reversals',
  row: z.object({ id: z.string(), count: z.int() }),
});

/** The id of a row of `Reversals`. No account's id has a space in it. */
export function reversalKey(
  sequence: number,
  { from, to, amount }: { from: string; to: string; amount: number },
): string {
  return `${sequence} ${from} ${to} ${amount}`;
}
