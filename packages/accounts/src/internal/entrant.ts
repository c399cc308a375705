import type { ProposalOptions } from '@applejack/core';

/** Marks a proposal as one that lets this account in. */
export function asEntrant(accountId: string): ProposalOptions {
  return { entrant: { kind: 'player', id: accountId, accountId } };
}
