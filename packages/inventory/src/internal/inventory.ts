import type { Inventory } from '../services.ts';
import { createMayOpen } from './access.ts';
import { checkedContainerId } from './bounds.ts';
import { createDelivery } from './delivery.ts';
import type { Deps } from './deps.ts';
import { createLabelOf } from './labels.ts';
import { weightOf } from './load.ts';
import { createMoves } from './moves.ts';
import type { Stock } from './stock.ts';
import { createSupply } from './supply.ts';
import { createCarry } from './transfers.ts';
import { createUse } from './use.ts';

export function createInventory(deps: Deps, stock: Stock): Inventory {
  const { containers, stacks } = stock;
  const carry = createCarry(deps, stock);

  return {
    ...createSupply(deps, stock, carry),
    ...createMoves(deps, stock, carry),
    ...createDelivery(deps, stock),
    use: createUse(deps, stock, carry),
    mayOpen: createMayOpen(deps, stock),
    labelOf: createLabelOf(deps),
    stack: (stackId) => stacks.get(stackId),
    container: (containerId) => containers.get(containerId),
    contents: (containerId) => stacks.in(checkedContainerId(containerId)),
    allIn: (containerId) => stacks.allIn(checkedContainerId(containerId)),
    weightOf: (containerId) => weightOf(stock, deps.inventory.contents(containerId)),
    putContainer: (container) => containers.put(container),

    deleteContainer(containerId): void {
      containers.delete(containerId);
    },

    countOf: (containerId, item) =>
      deps.inventory
        .allIn(containerId)
        .filter((stack) => stack.item === item && !stack.isSpoiled)
        .reduce((total, { count }) => total + count, 0),

    carrierOf(containerId): string | undefined {
      const outermost = containers.outermost(containerId);
      return outermost?.kind === 'carried' ? outermost.key : undefined;
    },
  };
}
