import { Refusal } from '@applejack/core';
import { carriedId } from '../contract.ts';
import type { Cause, Inventory, Move, Stack } from '../services.ts';
import { GIVE_REASON } from './access.ts';
import { checkCount } from './bounds.ts';
import type { Deps } from './deps.ts';
import {
  GiveToSelf,
  NoSuchSlot,
  NotEnough,
  NothingLeft,
  SlotTaken,
  StackFull,
  Unlike,
} from './messages.ts';
import { areAlike, earlier, freeSlots, place, stackLimitOf } from './placement.ts';
import type { Stock } from './stock.ts';
import { transferOf, type Carry } from './transfers.ts';

export type Moves = Pick<Inventory, 'move' | 'split' | 'merge' | 'give' | 'drop'>;

/** Checks that depend on a stack's contents follow the policy's, so a refusal tells a stranger nothing. */
export function createMoves(deps: Deps, stock: Stock, carry: Carry): Moves {
  const { random, store } = deps;
  const { containers, ground, stacks } = stock;

  function subtract(stack: Stack, count: number): void {
    if (count > stack.count) throw new Refusal(NotEnough());
    stacks.save({ ...stack, count: stack.count - count });
  }

  function moveAnywhere(stack: Stack, count: number, to: string, cause: Cause): void {
    carry([transferOf(stack, count, to, cause)], () => {
      const isWhole = count === stack.count;
      const container = containers.require(to);
      if (!isWhole) subtract(stack, count);
      return place(stock, deps, container, isWhole ? stack : { ...stack, id: undefined, count });
    });
  }

  function moveToFreeSlot(
    stack: Stack,
    count: number,
    to: string,
    slot: number,
    cause: Cause,
  ): void {
    carry([transferOf(stack, count, to, cause)], () => {
      const isWhole = count === stack.count;
      if (!isWhole) subtract(stack, count);
      const id = isWhole ? stack.id : random.id();
      stacks.save({ ...stack, id, containerId: to, slot, count });
      return [[id, count, 0]];
    });
  }

  function merge(stack: Stack, into: Stack, wanted: number | undefined, cause: Cause): void {
    const room = stackLimitOf(stock, into) - into.count;
    const count = wanted ?? Math.max(1, Math.min(stack.count, room));
    carry([transferOf(stack, count, into.containerId, cause)], () => {
      if (stack.id === into.id || !areAlike(stock, stack, into)) throw new Refusal(Unlike());
      if (count > room) throw new Refusal(StackFull());
      subtract(stack, count);
      const spoilsAtMs = earlier(stack.spoilsAtMs, into.spoilsAtMs);
      stacks.save({ ...into, count: into.count + count, spoilsAtMs });
      return [[into.id, count, into.count]];
    });
  }

  function swap(a: Stack, b: Stack, count: number, cause: Cause): void {
    const there = transferOf(a, count, b.containerId, cause);
    const back = transferOf(b, b.count, a.containerId, cause);
    carry([there, back], () => {
      if (count !== a.count) throw new Refusal(count > a.count ? NotEnough() : SlotTaken());
      if (a.slot >= (containers.require(a.containerId).slots ?? Infinity)) {
        throw new Refusal(SlotTaken());
      }
      stacks.save({ ...a, containerId: b.containerId, slot: b.slot });
      stacks.save({ ...b, containerId: a.containerId, slot: a.slot });
      return [];
    });
  }

  function move({ stackId, to, count: wanted, slot }: Move, cause: Cause): void {
    const stack = stacks.require(stackId);
    const count = wanted ?? stack.count;
    if (slot === undefined) {
      moveAnywhere(stack, count, to, cause);
      return;
    }

    const slots = containers.require(to).slots ?? Number.MAX_SAFE_INTEGER;
    if (!Number.isInteger(slot) || slot < 0 || slot >= slots) throw new Refusal(NoSuchSlot());
    const other = stacks.in(to).find((each) => each.slot === slot);
    if (!other || (other.id === stackId && count === stack.count)) {
      moveToFreeSlot(stack, count, to, slot, cause);
    } else if (areAlike(stock, stack, other)) {
      merge(stack, other, wanted, cause);
    } else {
      swap(stack, other, count, cause);
    }
  }

  return {
    move,

    merge(stackId, intoStackId, cause): void {
      merge(stacks.require(stackId), stacks.require(intoStackId), undefined, cause);
    },

    split(stackId, count, cause): string {
      checkCount(count);
      const stack = stacks.require(stackId);
      const { containerId } = stack;
      const id = random.id();
      carry([transferOf(stack, count, containerId, cause)], () => {
        if (count >= stack.count) throw new Refusal(NothingLeft());
        const nextSlot = freeSlots(containers.require(containerId), stacks.in(containerId));
        subtract(stack, count);
        stacks.save({ ...stack, id, slot: nextSlot(), count });
        return [[id, count, 0]];
      });
      return id;
    },

    give(characterId, toCharacterId, stackId, count): void {
      if (characterId === toCharacterId) throw new Refusal(GiveToSelf());
      move(
        { stackId, to: carriedId(toCharacterId), count },
        { by: characterId, reason: GIVE_REASON },
      );
    },

    drop(characterId, stackId, count): void {
      const reason = 'inventory.drop';
      store.transact(reason, () => {
        move({ stackId, to: ground.pileAt(characterId), count }, { by: characterId, reason });
      });
    },
  };
}
