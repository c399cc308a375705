import { Refusal } from '@applejack/core';
import { EditingStack, ItemsMoved, StackEdited } from '../contract.ts';
import type { Cause, Inventory, Stack } from '../services.ts';
import { checkCount, checkReason, parseMetadata } from './bounds.ts';
import type { Deps } from './deps.ts';
import { NotEmpty, NotEnough } from './messages.ts';
import { place } from './placement.ts';
import type { Stock } from './stock.ts';
import { transferOf, type Carry } from './transfers.ts';

/** The only ways in which items appear, change and vanish. Each records its reason. */
export type Supply = Pick<Inventory, 'add' | 'remove' | 'consume' | 'clear' | 'setMetadata'>;

export function destroy(
  { stacks }: Stock,
  carry: Carry,
  stack: Stack,
  count: number,
  cause: Cause,
): void {
  carry([transferOf(stack, count, null, cause)], () => {
    if (count > stack.count) throw new Refusal(NotEnough());
    if (stacks.hasContents(stack)) throw new Refusal(NotEmpty());
    stacks.save({ ...stack, count: stack.count - count });
    return [];
  });
}

const freshUntilMs = ({ spoilsAtMs }: Stack): number => spoilsAtMs ?? Number.MAX_SAFE_INTEGER;

export function createSupply(deps: Deps, stock: Stock, carry: Carry): Supply {
  const { clock, events, store } = deps;
  const { containers, ground, items, stacks } = stock;

  return {
    add(to, { item, count, metadata: given = {} }, reason): void {
      const { shelfLifeMinutes } = items.require(item);
      const metadata = parseMetadata(given);
      carry([{ stackId: null, item, count, metadata, from: null, to, by: null, reason }], () => {
        const spoilsAtMs = shelfLifeMinutes
          ? clock.now() + Math.ceil(shelfLifeMinutes * 60_000)
          : null;
        const lot = { item, count, metadata, spoilsAtMs, isSpoiled: false };
        return place(stock, deps, containers.require(to), lot);
      });
    },

    remove(stackId, count, reason): void {
      destroy(stock, carry, stacks.require(stackId), count, { reason });
    },

    consume(containerId, { item, count }, reason): void {
      checkCount(count);
      items.require(item);
      store.transact(reason, () => {
        const candidates = stacks
          .allIn(containers.require(containerId).id)
          .filter((stack) => stack.item === item && !stack.isSpoiled && !stacks.hasContents(stack))
          .sort((a, b) => freshUntilMs(a) - freshUntilMs(b));
        let left = count;
        for (const { id, containerId: foundIn } of candidates) {
          // An atomic subscriber to the last removal may have changed this stack.
          const stack = stacks.get(id);
          if (stack?.containerId !== foundIn) continue;
          const taken = Math.min(left, stack.count);
          destroy(stock, carry, stack, taken, { reason });
          left -= taken;
          if (!left) return;
        }
        throw new Refusal(NotEnough());
      });
    },

    clear(containerId, reason): void {
      checkReason(reason);
      store.transact(reason, () => {
        const doomed = stacks.allIn(containerId);
        // The containers of a character who was deleted while this module was off are gone, but not empty.
        if (!doomed.length) containers.require(containerId);
        for (const stack of doomed) stacks.save({ ...stack, count: 0 });
        ground.sweep(containerId);
        for (const stack of doomed) {
          events.publish(ItemsMoved, transferOf(stack, stack.count, null, { reason }));
        }
      });
    },

    setMetadata(stackId, given, reason): void {
      checkReason(reason);
      const stack = stacks.require(stackId);
      const edit = { stackId, metadata: parseMetadata(given), reason };
      store.transact(reason, () => {
        events.propose(EditingStack, edit);
        stacks.save({ ...stack, metadata: edit.metadata });
        events.publish(StackEdited, edit);
      });
    },
  };
}
