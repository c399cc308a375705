import { CharacterDowned, type CharacterData } from '@applejack/characters';
import { ItemsMoved, StackEdited, StackSpoiled, carriedId } from '@applejack/inventory';
import type { Deps } from './deps.ts';
import { Unreachable } from './messages.ts';
import { Requests, Sides, type Side } from './tables.ts';
import { createTradeBook } from './trades.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** Keeps every open trade true to the world, in the transaction that changes the world. */
export function watchTrades(deps: Deps): CharacterData {
  const { events, inventory, notices, store, trades } = deps;
  const requests = store.open(Requests);
  const sides = store.open(Sides);
  const book = createTradeBook(deps);

  /** An arrival can top up a stack or age it, and its fact names only the item. So that counts too. */
  function touches(side: Side, containerId: string, item: string): boolean {
    if (containerId === carriedId(side.id)) return side.stacks.some((each) => each.item === item);
    const bag = inventory.stack(inventory.container(containerId)?.key ?? '');
    if (!bag) return false;
    if (bag.containerId !== carriedId(side.id)) return touches(side, bag.containerId, item);
    return side.stacks.some(({ stackId }) => stackId === bag.id);
  }

  function changed(containerId: string | null, item: string): void {
    if (containerId === null || !sides.size()) return;
    const side = sides.get(inventory.carrierOf(containerId) ?? '');
    if (!side || !touches(side, containerId, item)) return;
    const stacks = side.stacks.flatMap((offered) => {
      const stack = inventory.stack(offered.stackId);
      if (stack?.containerId !== carriedId(side.id)) return [];
      return [{ ...offered, count: Math.min(offered.count, stack.count) }];
    });
    book.revise({ ...side, stacks });
  }

  function moved({
    from,
    to,
    item,
  }: {
    from: string | null;
    to: string | null;
    item: string;
  }): void {
    changed(from, item);
    if (to !== from) changed(to, item);
  }

  function altered({ stackId }: { stackId: string }): void {
    const stack = inventory.stack(stackId);
    if (stack) changed(stack.containerId, stack.item);
  }

  function drop(characterId: string): void {
    trades.cancel(characterId);
    for (const { id } of requests.find('to', characterId)) {
      book.withdrawRequest(id);
      notices.toast({ characterId: id }, Unreachable());
    }
  }

  events.subscribe(ItemsMoved, moved, ATOMIC);
  events.subscribe(StackEdited, altered, ATOMIC);
  events.subscribe(StackSpoiled, altered, ATOMIC);
  events.subscribe(CharacterDowned, ({ characterId }) => drop(characterId), ATOMIC);
  return {
    owner: 'commerce',
    // Leaving has ended its trades.
    luggage: 'stays',
    characterIds: () => [
      ...sides.all().map(({ id }) => id),
      ...requests.all().flatMap(({ id, to }) => [id, to]),
    ],
    left: drop,
  };
}
