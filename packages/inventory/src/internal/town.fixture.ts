import {
  GameModule,
  Refusal,
  Registries,
  type JsonObject,
  type ServiceResolver,
} from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { bootGame, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import { z } from 'zod';
import { ContainerAccessRules, Inventory, InventoryModule, carriedId } from '../index.ts';

const bite = [{ effect: 'town.bite' }];

export const ITEMS = {
  apple: { name: 'Apple', weight: 0.1, stackLimit: 10, effects: bite },
  milk: { name: 'Milk', weight: 1, stackLimit: 5, shelfLifeMinutes: 10, effects: bite },
  gum: { name: 'Gum', weight: 0, effects: bite, consumable: false },
  brick: { name: 'Brick', weight: 2, stackLimit: 5 },
  pistol: { name: 'Pistol', weight: 1, carryLimit: 1, equip: { slot: 'hand' } },
  torch: { name: 'Torch', weight: 0.2, stackLimit: 5, equip: { slot: 'hand' } },
  cap: { name: 'Cap', weight: 0.1, equip: { slot: 'head', look: { hat: '#ff0000' } } },
  bag: { name: 'Bag', weight: 0.5, bag: { slots: 3, maxWeight: 5 } },
};

export function townWith(items: object) {
  const town = { walls: ['.'.repeat(30)], spawns: [{ x: 0.5, y: 0.5 }], places: [] };
  return { 'town.yaml': { items, 'world.maps': { town } } };
}

/** Adds an effect, which rotten things refuse, and opens every stash to everyone. */
class Town extends GameModule {
  static readonly id = 'town';
  readonly name = 'Town';
  override readonly dependsOn = [InventoryModule];

  override initialize(services: ServiceResolver): void {
    const registries = services.getRequiredService(Registries);
    const effect = defineItemEffect({
      name: 'town.bite',
      parameters: z.object({}),
      apply({ metadata }) {
        if (metadata.wax) throw new Refusal('town.wax', 'It is made of wax.');
      },
    });
    registries.open(ItemEffects).add(effect);
    registries
      .open(ContainerAccessRules)
      .add((_, { kind }) => (kind === 'town.stash' ? 'allow' : undefined));
  }
}

export async function bootTown(settings = {}, modules: GameModule[] = []) {
  const game = await bootGame({
    modules: [Town, ...modules],
    content: townWith(ITEMS),
    settings: { inventory: settings },
  });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  const inventory = () => game.service(Inventory);
  const idOf = (holder: Player | string) =>
    typeof holder === 'string' ? holder : carriedId(holder.characterId);

  return {
    game,
    ada,
    bo,
    inventory,
    idOf,
    /** Makes items, and gives the id of the last stack of them. */
    put(holder: Player | string, item: string, count = 1, metadata?: JsonObject) {
      inventory().add(idOf(holder), { item, count, metadata }, 'test');
      return (
        inventory()
          .contents(idOf(holder))
          .findLast((stack) => stack.item === item)?.id ?? ''
      );
    },
    /** Such as `['3 apple']`, in order of slot. */
    held: (holder: Player | string) =>
      inventory()
        .contents(idOf(holder))
        .map(({ count, item }) => `${count} ${item}`),
    stash: (slots = 5, maxWeight?: number) =>
      inventory().putContainer({ kind: 'town.stash', key: 'hall', slots, maxWeight }),
    standAt: ({ characterId }: Player, x: number) => {
      game.service(World).teleport(characterId, { x, y: 0.5 });
    },
  };
}

/** The code of the refusal that a service call throws, or `'ok'`. */
export function codeOf(call: () => unknown): string {
  try {
    call();
    return 'ok';
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}
