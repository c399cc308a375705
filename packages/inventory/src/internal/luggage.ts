import { defineLuggage, type Luggage } from '@applejack/characters';
import { JsonObject, Refusal } from '@applejack/core';
import { z } from 'zod';
import { ItemsMoved, bagId, carriedId } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Stock } from './stock.ts';

const Packed = z.object({
  id: z.string(),
  /** The id of the stack that it is in, which comes before it. */
  bag: z.string().nullable(),
  slot: z.int().min(0),
  item: z.string(),
  count: z.int().min(1),
  metadata: JsonObject,
  /** Each world has a time of its own. */
  freshForMs: z.number().min(0).nullable(),
  isSpoiled: z.boolean(),
  isEquipped: z.boolean(),
});
type Packed = z.output<typeof Packed>;

/**
 * All that a character carries goes as it lies, whatever the next world's limits are, and an item that
 * is not defined there is inert. The claim box stays.
 */
export function carriedLuggage(deps: Deps, { stacks }: Stock): Luggage {
  const { clock, equipment, events, inventory, random } = deps;

  /** Staff may have given it something while it was away, and a restored world may have a stack's id. */
  function put(packed: Packed, containerId: string): string {
    const { item, count, metadata, freshForMs, isSpoiled } = packed;
    const id = stacks.get(packed.id) ? random.id() : packed.id;
    const taken = new Set(stacks.in(containerId).map(({ slot }) => slot));
    let slot = packed.slot;
    if (taken.has(slot)) for (slot = 0; taken.has(slot);) slot++;
    const spoilsAtMs = freshForMs === null ? null : clock.now() + freshForMs;
    stacks.save({ id, containerId, slot, item, count, metadata, spoilsAtMs, isSpoiled });
    events.publish(ItemsMoved, {
      ...{ stackId: null, item, count, metadata, from: null, to: containerId, by: null },
      reason: 'travel.arrival',
      into: [[id, count, 0]],
    });
    return id;
  }

  function equipIfAllowed(characterId: string, stackId: string): void {
    try {
      equipment.equip(characterId, stackId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  return defineLuggage({
    schema: z.object({ stacks: z.array(Packed) }),

    pack(characterId) {
      const carried = stacks.allIn(carriedId(characterId));
      if (!carried.length) return undefined;
      const bags = new Map(carried.map(({ id }) => [bagId(id), id]));
      const equipped = new Set(equipment.of(characterId).map(({ id }) => id));
      inventory.clear(carriedId(characterId), 'travel.departure');
      return {
        stacks: carried.map(({ containerId, spoilsAtMs, ...stack }) => ({
          ...stack,
          bag: bags.get(containerId) ?? null,
          freshForMs: spoilsAtMs === null ? null : Math.max(0, spoilsAtMs - clock.now()),
          isEquipped: equipped.has(stack.id),
        })),
      };
    },

    unpack(characterId, contents): undefined {
      const containers = new Map<string | null, string>();
      for (const packed of contents.stacks) {
        const id = put(packed, containers.get(packed.bag) ?? carriedId(characterId));
        containers.set(packed.id, bagId(id));
        if (packed.isEquipped) equipIfAllowed(characterId, id);
      }
    },
  });
}
