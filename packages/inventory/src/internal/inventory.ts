import type { ServiceResolver } from '@applejack/core';
import type { Inventory } from '../services.ts';
import { createMayOpen } from './access.ts';
import { createDelivery } from './delivery.ts';
import { weightOf } from './load.ts';
import { createMoves } from './moves.ts';
import type { Stock } from './stock.ts';
import { createSupply } from './supply.ts';
import { createCarry } from './transfers.ts';
import { createUse } from './use.ts';

export function createInventory(services: ServiceResolver, stock: Stock): Inventory {
  const { containers, stacks } = stock;
  const carry = createCarry(services, stock);

  return {
    ...createSupply(services, stock, carry),
    ...createMoves(services, stock, carry),
    ...createDelivery(services, stock),
    use: createUse(services, stock, carry),
    mayOpen: createMayOpen(services, stock),
    stack: (stackId) => stacks.get(stackId),
    container: (containerId) => containers.get(containerId),
    contents: (containerId) => stacks.in(containerId),
    allIn: (containerId) => stacks.allIn(containerId),
    weightOf: (containerId) => weightOf(stock, stacks.in(containerId)),
    putContainer: (container) => containers.put(container),

    deleteContainer(containerId): void {
      containers.delete(containerId);
    },

    countOf: (containerId, item) =>
      stacks
        .allIn(containerId)
        .filter((stack) => stack.item === item && !stack.isSpoiled)
        .reduce((total, { count }) => total + count, 0),

    carrierOf(containerId): string | undefined {
      const outermost = containers.outermost(containerId);
      return outermost?.kind === 'carried' ? outermost.key : undefined;
    },
  };
}
