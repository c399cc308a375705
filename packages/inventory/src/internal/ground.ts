import { Random, Store, defineTable, type RowOf, type ServiceResolver } from '@applejack/core';
import { World, type Point } from '@applejack/world';
import { z } from 'zod';
import type { Settings } from './settings.ts';
import type { Stacks } from './stacks.ts';

const CELL_METRES = 8;

/** A drop joins any pile this near, which bounds how many piles can be within reach. */
const PILE_METRES = 1;

const cellOf = (metres: number): number => Math.floor(metres / CELL_METRES);
const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** By the id of the container that each is. */
const Piles = defineTable({
  name: 'inventory.piles',
  row: z.object({ id: z.string(), x: z.number(), y: z.number() }),
  indexes: { cell: ({ x, y }) => `${cellOf(x)},${cellOf(y)}` },
});

export type Pile = RowOf<typeof Piles>;

/** The piles of dropped items. A pile lasts as long as there is something in it. */
export interface Ground {
  has(containerId: string): boolean;
  isInReach(characterId: string, containerId: string): boolean;
  /** Nearest first. */
  inReachOf(characterId: string): Pile[];
  /** The id of the pile at a character's feet, which is made if there is none. */
  pileAt(characterId: string): string;
  /** Forgets the container if it is an empty pile. */
  sweep(containerId: string): void;
}

export function createGround(
  services: ServiceResolver,
  { pickUpMetres }: Settings,
  stacks: Stacks,
): Ground {
  const random = services.getRequiredService(Random);
  const world = services.getRequiredService(World);
  const piles = services.getRequiredService(Store).open(Piles);

  function around(point: Point, metres: number): Pile[] {
    const found: Pile[] = [];
    for (let x = cellOf(point.x - metres); x <= cellOf(point.x + metres); x++) {
      for (let y = cellOf(point.y - metres); y <= cellOf(point.y + metres); y++) {
        found.push(...piles.find('cell', `${x},${y}`));
      }
    }
    return found
      .filter((pile) => distanceBetween(point, pile) <= metres)
      .sort((a, b) => distanceBetween(point, a) - distanceBetween(point, b));
  }

  return {
    has: (containerId) => piles.get(containerId) !== undefined,
    inReachOf: (characterId) => around(world.positionOf(characterId), pickUpMetres),

    isInReach(characterId, containerId): boolean {
      const pile = piles.get(containerId);
      return !!pile && distanceBetween(world.positionOf(characterId), pile) <= pickUpMetres;
    },

    pileAt(characterId): string {
      const { x, y } = world.positionOf(characterId);
      const [nearest] = around({ x, y }, Math.min(PILE_METRES, pickUpMetres));
      return (nearest ?? piles.put({ id: `ground:${random.id()}`, x, y })).id;
    },

    sweep(containerId): void {
      if (piles.get(containerId) && stacks.isEmpty(containerId)) piles.delete(containerId);
    },
  };
}
