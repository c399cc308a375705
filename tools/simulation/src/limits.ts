import { Inventory, bagId } from '@applejack/inventory';
import { Items } from '@applejack/items';
import type { Server } from './server.ts';

const MAX_NESTED_STACKS = 2000;

/** No limit is lowered in a run, so none may be passed. */
export function* brokenLimits(server: Server, stackIds: readonly string[]): Iterable<string> {
  const inventory = server.service(Inventory);
  const items = server.service(Items);
  const gramsIn = (containerId: string, isCounted: (item: string) => boolean): number =>
    inventory.contents(containerId).reduce((total, { id, item, count }) => {
      const grams = isCounted(item) ? Math.round((items.get(item)?.weight ?? 0) * 1000) : 0;
      return total + grams * count + gramsIn(bagId(id), isCounted);
    }, 0);

  const stacks = stackIds.flatMap((id) => inventory.stack(id) ?? []);
  for (const { id, item, count, slot, containerId } of stacks) {
    const container = inventory.container(containerId);
    const { stackLimit = Infinity, carryLimit = Infinity } = items.get(item) ?? {};
    if (count > stackLimit) yield `The stack ${id} holds ${count} of ${item}`;
    if (slot >= (container?.slots ?? Infinity)) yield `${containerId} has no slot ${slot}`;
    if (container?.kind === 'carried' && inventory.countOf(containerId, item) > carryLimit)
      yield `${containerId} holds too many of ${item}`;
  }
  for (const containerId of new Set(stacks.map((stack) => stack.containerId))) {
    if (Math.round(inventory.weightOf(containerId) * 1000) !== gramsIn(containerId, () => true))
      yield `The weight of ${containerId} differs from a recount`;
    if (inventory.allIn(containerId).length > MAX_NESTED_STACKS)
      yield `${containerId} holds too many stacks`;
    // A plugin's item weighs nothing while the plugin is away, so it can be packed past the limit.
    const grams = gramsIn(containerId, (item) => !item.includes('.'));
    if (grams / 1000 > (inventory.container(containerId)?.maxWeight ?? Infinity))
      yield `${containerId} is over its weight`;
  }
}
