import { Refusal, defineTable } from '@applejack/core';
import type { Thing, ThingKey } from '@applejack/world';
import { z } from 'zod';
import { PILE_KIND } from '../contract.ts';
import type { Deps } from './deps.ts';
import { TooManyPiles } from './messages.ts';
import type { Stacks } from './stacks.ts';

/** A drop joins any pile this near, which bounds how many piles can be within reach. */
const PILE_METRES = 1;

/** By the pile's container id. It counts against the account that started it, whoever adds to it. */
const PileStarters = defineTable({
  name: 'inventory.pile-starters',
  row: z.object({ id: z.string(), accountId: z.string() }),
  indexes: { account: ({ accountId }) => accountId },
});

const keyOf = (containerId: string): ThingKey => ({ kind: PILE_KIND, id: containerId });

/** The piles of dropped items. A pile lasts as long as there is something in it. */
export interface Ground {
  has(containerId: string): boolean;
  isInReach(characterId: string, containerId: string): boolean;
  /** Nearest first. */
  inReachOf(characterId: string): readonly Thing[];
  /** The id of the pile at a character's feet, which is made if there is none. */
  pileAt(characterId: string): string;
  /** Forgets the container if it is an empty pile. */
  sweep(containerId: string): void;
}

export function createGround(deps: Deps, stacks: Stacks): Ground {
  const { characters, random, store, things, world } = deps;
  const { maxPilesPerAccount: max } = deps.settings;
  const starters = store.open(PileStarters);
  const has = (containerId: string): boolean => things.get(keyOf(containerId)) !== undefined;

  return {
    has,
    inReachOf: (characterId) => things.inReach(characterId, PILE_KIND),
    isInReach: (characterId, containerId) => things.isInReach(characterId, keyOf(containerId)),

    pileAt(characterId): string {
      const [nearest] = things.inReach(characterId, PILE_KIND);
      if (nearest && world.distanceTo(characterId, nearest) <= PILE_METRES) return nearest.id;
      const { accountId } = characters.require(characterId);
      if (starters.count('account', accountId) >= max) throw new Refusal(TooManyPiles({ max }));
      const containerId = `ground:${random.id()}`;
      starters.put({ id: containerId, accountId });
      things.put(keyOf(containerId), world.positionOf(characterId));
      return containerId;
    },

    sweep(containerId): void {
      if (!has(containerId) || !stacks.isEmpty(containerId)) return;
      things.remove(keyOf(containerId));
      starters.delete(containerId);
    },
  };
}
