import { canonicalJson, type JournalQuery } from '@applejack/core';
import { ItemsMoved, type Transfer } from '@applejack/inventory/contract';
import { z } from 'zod';

export type Entry = z.output<typeof JournalQuery.output>['entries'][number];

const StackRow = z.object({
  id: z.string(),
  containerId: z.string(),
  item: z.string(),
  count: z.int(),
  metadata: ItemsMoved.schema.shape.metadata,
});

/** A movement, and its place among its commit's facts. */
export type Movement = Transfer & { readonly index: number };

/** What one commit did to one stack. */
export interface StackCommit {
  readonly entry: Entry;
  /** The stack afterwards. Undefined if it was gone. */
  readonly row: z.output<typeof StackRow> | undefined;
  /** Movements out of the stack, or of the whole of it. */
  readonly own: readonly Movement[];
  /** Movements of its like into its container, which may have gone to another stack there. */
  readonly arrivals: readonly Movement[];
  /** Whether the commit alone proves that the stack began in it. */
  readonly isBirth: boolean;
}

export const countOf = (lots: readonly { readonly count: number }[]): number =>
  lots.reduce((total, { count }) => total + count, 0);

/** Gives `undefined` for a commit that only mentions the stack. */
export function readCommit(entry: Entry, stackId: string): StackCommit | undefined {
  const movements = entry.facts.flatMap(({ event, payload }, index) => {
    const moved = event === ItemsMoved.name ? ItemsMoved.schema.safeParse(payload).data : undefined;
    return moved ? { ...moved, index } : [];
  });
  const rows = entry.changes.flatMap(({ table, row }) =>
    table === 'inventory.stacks' ? (StackRow.safeParse(row).data ?? []) : [],
  );
  const row = rows.find(({ id }) => id === stackId);
  const own = movements.filter((movement) => movement.stackId === stackId);
  const sample = row ?? own[0];
  if (!sample) return undefined;

  const isLike = ({ item, metadata }: Pick<Transfer, 'item' | 'metadata'>): boolean =>
    item === sample.item && canonicalJson(metadata) === canonicalJson(sample.metadata);
  const homes = new Set([row?.containerId, ...own.map(({ from }) => from)]);
  const arrivals = movements.filter(
    (each) => each.stackId !== stackId && each.to !== null && homes.has(each.to) && isLike(each),
  );
  const sources = new Set(arrivals.map((each) => each.stackId));
  const receivers = rows.filter(
    (each) => homes.has(each.containerId) && !sources.has(each.id) && isLike(each),
  );
  // If those that received hold only what arrived, none of them held anything before.
  const isBirth = !own.length && arrivals.length > 0 && countOf(receivers) === countOf(arrivals);
  return { entry, row, own, arrivals, isBirth };
}
