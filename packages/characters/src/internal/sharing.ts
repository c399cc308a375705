import { Refusal, defineTable, type RowOf } from '@applejack/core';
import { z } from 'zod';
import { OwnCharacter, type Handover, type Sharing, type Stake } from '../sharing.ts';
import type { Deps } from './deps.ts';

/** What each account's characters have in a pool. It outlives them, so that deleting one frees nothing. */
const Stakes = defineTable({
  name: 'characters.stakes',
  row: z.object({
    id: z.string(),
    heap: z.string(),
    accountId: z.string(),
    stakes: z.array(z.object({ characterId: z.string().nullable(), amount: z.number() })),
  }),
  indexes: { heap: ({ heap }) => heap },
});

/** Names all of one thing in one pool. */
const heapOf = (pool: string, what: string): string => JSON.stringify([pool, what]);
const idOf = (heap: string, accountId: string): string => `${accountId} ${heap}`;
const sumOf = (stakes: readonly Stake[]): number =>
  stakes.reduce((sum, { amount }) => sum + amount, 0);

/** Takes up to `amount` from the stakes, in order. */
function portionOf(stakes: readonly Stake[], amount: number): Stake[] {
  let left = amount;
  return stakes.flatMap((stake) => {
    const taken = Math.min(stake.amount, left);
    left -= taken;
    return taken > 0 ? { ...stake, amount: taken } : [];
  });
}

export function createSharing({ characters, settings, sharing, store }: Deps): Sharing {
  const rows = store.open(Stakes);

  const stakesIn = (heap: string, accountId: string): readonly Stake[] =>
    rows.get(idOf(heap, accountId))?.stakes ?? [];

  function adjust(heap: string, accountId: string, changes: readonly Stake[], sign: 1 | -1): void {
    const sums = new Map<string | null, number>();
    const signed = changes.map((change) => ({ ...change, amount: sign * change.amount }));
    for (const { characterId, amount } of [...stakesIn(heap, accountId), ...signed]) {
      const key = characters.get(characterId ?? '')?.id ?? null;
      sums.set(key, (sums.get(key) ?? 0) + amount);
    }
    const stakes = [...sums].flatMap(([characterId, amount]) =>
      amount > 0 ? { characterId, amount } : [],
    );
    const id = idOf(heap, accountId);
    if (stakes.length) rows.put({ id, heap, accountId, stakes });
    else rows.delete(id);
  }

  /** A character takes its own stake first, and then whatever is not its siblings'. */
  function withdraw(heap: string, characterId: string, move: Handover, left: number): void {
    const accountId = characters.get(characterId)?.accountId ?? '';
    const stakes = stakesIn(heap, accountId);
    const own = stakes.filter((stake) => stake.characterId === characterId);
    const isOverdrawn = move.amount > sumOf(own) && left < sumOf(stakes) - sumOf(own);
    if (isOverdrawn && !move.isForced) throw new Refusal(OwnCharacter());
    if (own.length) adjust(heap, accountId, portionOf(own, move.amount), -1);
  }

  /** What the pool can no longer cover has left it, and stays marked if it went to another pool. */
  function spill(row: RowOf<typeof Stakes>, { to, what, amount }: Handover, left: number): void {
    const excess = portionOf(row.stakes, sumOf(row.stakes) - left);
    if (!excess.length) return;
    adjust(row.heap, row.accountId, excess, -1);
    if (to && 'pool' in to)
      adjust(heapOf(to.pool, what), row.accountId, portionOf(excess, amount), 1);
  }

  return {
    requireApart(characterId, otherId): void {
      if (settings.canShare || characterId === otherId) return;
      const accountId = characters.get(characterId)?.accountId;
      if (accountId !== undefined && accountId === characters.get(otherId)?.accountId)
        throw new Refusal(OwnCharacter());
    },

    record(handover): void {
      const { from, to, what, amount, isForced } = handover;
      if (!from || settings.canShare) return;
      if ('pool' in from) {
        const heap = heapOf(from.pool, what);
        if (!rows.count('heap', heap)) return;
        const left = handover.left();
        if (to && 'characterId' in to) withdraw(heap, to.characterId, handover, left);
        for (const row of rows.find('heap', heap)) spill(row, handover, left);
      } else if (to && 'pool' in to) {
        const { characterId } = from;
        const accountId = characters.get(characterId)?.accountId;
        if (accountId) adjust(heapOf(to.pool, what), accountId, [{ characterId, amount }], 1);
      } else if (to && !isForced) sharing.requireApart(from.characterId, to.characterId);
    },

    withheldFrom(characterId, pool, what): readonly Stake[] {
      if (settings.canShare) return [];
      return stakesIn(heapOf(pool, what), characters.require(characterId).accountId)
        .filter((stake) => stake.characterId !== characterId)
        .map(({ characterId: id, amount }) => ({
          characterId: characters.get(id ?? '')?.id ?? null,
          amount,
        }));
    },
  };
}
