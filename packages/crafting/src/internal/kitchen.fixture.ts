import { Economy } from '@applejack/economy';
import { Inventory, carriedId, claimBoxId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { bootGame } from '@applejack/testing';
import { CraftingModule } from '../index.ts';

export const pie = {
  name: 'Pie',
  ingredients: [{ item: 'apple', count: 2 }],
  tools: [{ item: 'pan' }],
  products: [{ item: 'pie' }],
  cost: 5,
  seconds: 10,
  station: 'stove',
  job: 'chef',
  batchLimit: 3,
};

const items = {
  apple: { name: 'Apple', weight: 0.2, stackLimit: 20, shelfLifeMinutes: 1 },
  pan: { name: 'Pan', weight: 1 },
  rock: { name: 'Rock', weight: 0 },
};

export function contentWith(
  recipes: object = { pie },
  more: object = { pie: { name: 'Pie', weight: 1, stackLimit: 5 } },
) {
  return {
    'town.yaml': {
      'world.maps': { town: { walls: ['.'.repeat(20)], spawns: [{ x: 0.5, y: 0.5 }] } },
      'world.places': {
        kitchen: { label: 'Kitchen', kind: 'stove', x: 0, y: 0, width: 2, height: 1 },
      },
      jobs: { citizen: { name: 'Citizen', salary: 0 }, chef: { name: 'Chef', salary: 0 } },
      items: { ...items, ...more },
      'crafting.recipes': recipes,
    },
  };
}

/** Ada is a chef at the stove, with a pan and five apples. She has four slots. */
export async function bootKitchen() {
  const game = await bootGame({
    modules: [CraftingModule],
    content: contentWith(),
    settings: { inventory: { slots: 4 } },
  });
  const ada = await game.join('Ada');
  const id = ada.characterId;
  game.service(Jobs).hire(id, 'chef');
  game.service(Jobs).setDuty(id, 'chef');
  game.service(Inventory).add(carriedId(id), { item: 'pan', count: 1 }, 'test');
  game
    .service(Inventory)
    .add(carriedId(id), { item: 'apple', count: 5, metadata: { tree: 7 } }, 'test');
  const count = (item: string) =>
    game.service(Inventory).countOf(carriedId(id), item) +
    game.service(Inventory).countOf(claimBoxId(id), item);
  const holdings = () => ({
    apples: count('apple'),
    pies: count('pie'),
    cash: game.service(Economy).cashOf(id),
  });
  return { game, ada, id, count, holdings };
}
