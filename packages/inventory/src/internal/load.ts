import { Refusal } from '@applejack/core';
import { bagId } from '../contract.ts';
import type { Container, Stack } from '../services.ts';
import { MAX_BAG_DEPTH, MAX_NESTED_STACKS } from './bounds.ts';
import { ClaimBoxFull, NoRoom, OverCarryLimit, TooDeep, TooHeavy } from './messages.ts';
import type { Stock } from './stock.ts';

/** What some stacks amount to. It is counted when needed, so no stored total can drift. */
export interface Load {
  /** Whole grams add up exactly, where kilograms would not. */
  grams: number;
  slots: number;
  nestedStacks: number;
  bagDepth: number;
  /** By id, for the items that have a carry limit. */
  readonly limited: Map<string, number>;
}

const toGrams = (kilograms: number): number => Math.round(kilograms * 1000);

function loadOf({ items, stacks }: Stock, top: readonly Stack[]): Load {
  const load: Load = {
    grams: 0,
    slots: top.length,
    nestedStacks: 0,
    bagDepth: 0,
    limited: new Map(),
  };

  function tally(stack: Stack, depth: number): void {
    const item = items.get(stack.item);
    load.grams += toGrams(item?.weight ?? 0) * stack.count;
    load.nestedStacks++;
    load.bagDepth = Math.max(load.bagDepth, depth);
    if (item?.carryLimit) load.limited.set(item.id, (load.limited.get(item.id) ?? 0) + stack.count);
    if (!stacks.hasContents(stack)) return;
    for (const inner of stacks.in(bagId(stack.id))) tally(inner, depth + 1);
  }

  for (const stack of top) tally(stack, 0);
  return load;
}

/** In kilograms. */
export function weightOf(stock: Stock, top: readonly Stack[]): number {
  return loadOf(stock, top).grams / 1000;
}

/** A container that is over a limit, as after a change of settings, may still be lightened. */
function worsens(before: number, after: number, limit: number | null): boolean {
  return limit !== null && after > limit && after > before;
}

function checkLimits({ items }: Stock, container: Container, before: Load, after: Load): void {
  const { kind, slots, maxWeight } = container;
  if (maxWeight !== null && worsens(before.grams, after.grams, toGrams(maxWeight))) {
    throw new Refusal(TooHeavy({ max: maxWeight }));
  }
  if (worsens(before.bagDepth, after.bagDepth, MAX_BAG_DEPTH)) {
    throw new Refusal(TooDeep({ max: MAX_BAG_DEPTH }));
  }
  if (
    worsens(before.slots, after.slots, slots) ||
    worsens(before.nestedStacks, after.nestedStacks, MAX_NESTED_STACKS)
  ) {
    throw new Refusal(kind === 'claim-box' ? ClaimBoxFull() : NoRoom());
  }

  if (kind !== 'carried') return;
  for (const [item, count] of after.limited) {
    const max = items.get(item)?.carryLimit ?? Infinity;
    if (worsens(before.limited.get(item) ?? 0, count, max)) {
      throw new Refusal(OverCarryLimit({ item: items.nameOf(item), max }));
    }
  }
}

/**
 * Makes a change, and throws if it broke a limit of these containers or of those around them.
 * Judging the result, not the request, lets one rule cover adding, moving and swapping.
 */
export function withinLimits<T>(stock: Stock, containerIds: readonly string[], change: () => T): T {
  const { containers, stacks } = stock;
  const affected = containerIds.flatMap((id) => containers.chain(id));
  const watched = affected.map((container) => ({
    container,
    before: loadOf(stock, stacks.in(container.id)),
  }));
  const result = change();
  for (const { container, before } of watched) {
    checkLimits(stock, container, before, loadOf(stock, stacks.in(container.id)));
  }
  return result;
}
