import { Refusal, canonicalJson } from '@applejack/core';
import type { Arrival } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Container, Stack } from '../services.ts';
import { MAX_SLOTS } from './bounds.ts';
import { NoRoom, TooManyStacks } from './messages.ts';
import type { Stock } from './stock.ts';

/** The most of its remaining life that a perishable gives up to share a stack, unless it is merged by hand. */
const MAX_FRESHNESS_LOST = 0.1;

/** Items that are between slots. With an `id`, they are a whole stack, and keep it if they can. */
export type Lot = Omit<Stack, 'id' | 'containerId' | 'slot'> & { readonly id?: string };

/** An inert stack, and one with contents, neither grows nor is divided on arrival. */
export function stackLimitOf({ items, stacks }: Stock, { id, item, count }: Lot): number {
  const stack = id === undefined ? undefined : stacks.get(id);
  if (stack && stacks.hasContents(stack)) return count;
  return items.get(item)?.stackLimit ?? count;
}

/** Whether two lots could share a stack, however fresh each is. */
export function areAlike({ items, stacks }: Stock, a: Lot, b: Lot): boolean {
  if (a.item !== b.item || a.isSpoiled !== b.isSpoiled) return false;
  if ((items.get(a.item)?.stackLimit ?? 1) === 1) return false;
  const holdsSomething = ({ id }: Lot): boolean => {
    const stack = id === undefined ? undefined : stacks.get(id);
    return stack !== undefined && stacks.hasContents(stack);
  };
  if (holdsSomething(a) || holdsSomething(b)) return false;
  return canonicalJson(a.metadata) === canonicalJson(b.metadata);
}

/** When a stack of both would spoil, so that neither gets fresher. */
export function earlier(aMs: number | null, bMs: number | null): number | null {
  return aMs === null || bMs === null ? (aMs ?? bMs) : Math.min(aMs, bMs);
}

function areAboutAsFresh(
  { spoilsAtMs: aMs }: Lot,
  { spoilsAtMs: bMs }: Lot,
  nowMs: number,
): boolean {
  if (aMs === bMs) return true;
  if (aMs === null || bMs === null) return false;
  return Math.abs(aMs - bMs) <= (Math.max(aMs, bMs) - nowMs) * MAX_FRESHNESS_LOST;
}

/** For each of the stacks that can be added to another of them, the id of that other. */
export function mergeTargets(stock: Stock, held: readonly Stack[]): Map<string, string> {
  const likenessOf = ({ item, isSpoiled, metadata }: Stack): string =>
    `${item} ${String(isSpoiled)} ${canonicalJson(metadata)}`;
  const withRoom = new Map<string, Stack[]>();
  for (const stack of held.filter((each) => each.count < stackLimitOf(stock, each))) {
    const likeness = likenessOf(stack);
    // Two will do, since one of them is always another stack.
    withRoom.set(likeness, [...(withRoom.get(likeness) ?? []), stack].slice(0, 2));
  }
  return new Map(
    held.flatMap((stack) => {
      const into = withRoom.get(likenessOf(stack))?.find(({ id }) => id !== stack.id);
      return into && areAlike(stock, stack, into) ? [[stack.id, into.id]] : [];
    }),
  );
}

/** Gives the lowest free slot each time that it is called, or throws if there is none. */
export function freeSlots(container: Container, held: readonly Stack[]): () => number {
  const taken = new Set(held.map(({ slot }) => slot));
  let next = 0;
  return () => {
    while (taken.has(next)) next++;
    if (next >= (container.slots ?? Infinity)) throw new Refusal(NoRoom());
    return next++;
  };
}

/** Tops up the stacks that are like the lot and about as fresh, and puts the rest in free slots. */
export function place(
  stock: Stock,
  { clock, random }: Deps,
  container: Container,
  lot: Lot,
): Arrival[] {
  const { stacks } = stock;
  const limit = stackLimitOf(stock, lot);
  const held = stacks.in(container.id).filter(({ id }) => id !== lot.id);
  const arrivals: Arrival[] = [];
  let left = lot.count;

  for (const stack of held) {
    const added = Math.min(left, limit - stack.count);
    if (added <= 0 || !areAboutAsFresh(stack, lot, clock.now()) || !areAlike(stock, stack, lot))
      continue;
    const spoilsAtMs = earlier(stack.spoilsAtMs, lot.spoilsAtMs);
    stacks.save({ ...stack, count: stack.count + added, spoilsAtMs });
    arrivals.push([stack.id, added, stack.count]);
    left -= added;
  }
  if (left > limit * MAX_SLOTS) throw new Refusal(TooManyStacks({ max: MAX_SLOTS }));
  if (!left && lot.id !== undefined) stacks.save({ ...stacks.require(lot.id), count: 0 });

  const nextSlot = freeSlots(container, held);
  for (let keptId = lot.id; left > 0; keptId = undefined) {
    const count = Math.min(left, limit);
    const id = keptId ?? random.id();
    stacks.save({ ...lot, id, containerId: container.id, slot: nextSlot(), count });
    arrivals.push([id, count, 0]);
    left -= count;
  }
  return arrivals;
}
