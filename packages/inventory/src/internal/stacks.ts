import { JsonObject, Refusal, defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';
import { StackSpoiled, bagId } from '../contract.ts';
import type { Stack } from '../services.ts';
import type { Deps } from './deps.ts';
import { UnknownStack } from './messages.ts';

export const StackRows = defineTable({
  name: 'inventory.stacks',
  row: z.object({
    id: z.string(),
    containerId: z.string(),
    slot: z.int().min(0),
    item: z.string(),
    count: z.int().min(1),
    metadata: JsonObject,
    spoilsAtMs: z.number().nullable(),
    isSpoiled: z.boolean(),
  }),
  indexes: { container: ({ containerId }) => containerId },
});

const Spoil = defineTimer({ name: 'inventory.spoil', payload: z.object({ stackId: z.string() }) });

/** The stored stacks. Every write goes through here, which keeps their timers in step. */
export interface Stacks {
  get(stackId: string): Stack | undefined;
  require(stackId: string): Stack;
  /** In order of slot. */
  in(containerId: string): Stack[];
  /** With the contents of bags, each bag before what is in it. */
  allIn(containerId: string): Stack[];
  isEmpty(containerId: string): boolean;
  /** It holds even for a bag whose definition is gone. */
  hasContents(stack: Stack): boolean;
  /** A count of 0 deletes the stack. */
  save(stack: Stack): void;
}

export function createStacks({ clock, events, store }: Deps): Stacks {
  const rows = store.open(StackRows);

  const stacksIn = (containerId: string): Stack[] =>
    rows.find('container', containerId).toSorted((a, b) => a.slot - b.slot);
  const isEmpty = (containerId: string): boolean => rows.count('container', containerId) === 0;
  const allIn = (containerId: string): Stack[] =>
    stacksIn(containerId).flatMap((stack) => [stack, ...allIn(bagId(stack.id))]);

  clock.handle(Spoil, ({ stackId }) => {
    const stack = rows.get(stackId);
    if (!stack) return;
    const { containerId, item, count } = rows.put({ ...stack, spoilsAtMs: null, isSpoiled: true });
    events.publish(StackSpoiled, { stackId, containerId, item, count });
  });

  return {
    get: (stackId) => rows.get(stackId),
    in: stacksIn,
    allIn,
    isEmpty,
    hasContents: ({ id }) => !isEmpty(bagId(id)),

    require(stackId): Stack {
      const stack = rows.get(stackId);
      if (!stack) throw new Refusal(UnknownStack());
      return stack;
    },

    save(stack): void {
      const { id: stackId, count } = stack;
      const dueBeforeMs = rows.get(stackId)?.spoilsAtMs ?? null;
      const dueMs = count ? stack.spoilsAtMs : null;
      if (count) rows.put(stack);
      else rows.delete(stackId);

      if (dueMs === dueBeforeMs) return;
      if (dueMs === null) {
        clock.cancel(Spoil, stackId);
      } else {
        const afterMs = Math.max(0, dueMs - clock.now());
        clock.schedule(Spoil, { key: stackId, afterMs, payload: { stackId } });
      }
    },
  };
}
