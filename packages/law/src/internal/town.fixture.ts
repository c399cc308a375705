import { GameModule, Registries, type ServiceResolver } from '@applejack/core';
import { Inventory, bagId, carriedId } from '@applejack/inventory';
import { bootGame } from '@applejack/testing';
import { World } from '@applejack/world';
import { Authorities, Law, LawModule } from '../index.ts';

export const CELL = { x: 27.5, y: 0.5 };
export const SPAWN = { x: 0.5, y: 0.5 };
export const FIELD = { x: 15.5, y: 0.5 };
export const prison = {
  name: 'cells',
  label: 'Cells',
  kind: 'prison',
  x: 25,
  y: 0,
  width: 5,
  height: 1,
};

export function contentWith(changes = {}) {
  const town = {
    walls: ['.'.repeat(30), '.' + '#'.repeat(29), '.'.repeat(30)],
    spawns: [SPAWN],
    prisonPoints: [CELL],
    zones: [prison],
    places: [{ name: 'police-station', label: 'Station', x: 0, y: 0, width: 2, height: 1 }],
    doors: [{ id: 'gate', label: 'Gate', x: 0, y: 1, width: 1, height: 1 }],
    ...changes,
  };
  const items = {
    gem: { name: 'Gem', weight: 0, stackLimit: 9 },
    bag: { name: 'Bag', weight: 0, bag: { slots: 2, maxWeight: 1 } },
  };
  return { 'town.yaml': { 'world.maps': { town }, items } };
}

/** Ada has every power unless `isAlone`. Bo stands by her at the station, with five gems in a bag. */
export async function bootTown({ isAlone = false, content = contentWith() } = {}) {
  class Sheriff extends GameModule {
    static readonly id = 'sheriff';
    readonly name = 'Sheriff';
    override initialize(services: ServiceResolver) {
      services
        .getRequiredService(Registries)
        .open(Authorities)
        .add(({ characterId }) => (characterId === ada.characterId ? 'allow' : undefined));
    }
  }
  const game = await bootGame({ modules: isAlone ? [LawModule] : [LawModule, Sheriff], content });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  const id = bo.characterId;
  const inventory = game.service(Inventory);
  inventory.add(carriedId(id), { item: 'bag', count: 1 }, 'test');
  inventory.add(
    bagId(inventory.contents(carriedId(id))[0]?.id ?? ''),
    { item: 'gem', count: 5 },
    'test',
  );
  const gems = {
    stackId: inventory.allIn(carriedId(id)).find(({ item }) => item === 'gem')?.id ?? '',
  };
  return {
    game,
    ada,
    bo,
    id,
    gems,
    inventory,
    onBo: { characterId: id },
    law: () => game.service(Law),
    whereIsBo: () => game.service(World).positionOf(id),
  };
}
