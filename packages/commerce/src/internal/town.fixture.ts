import type { Outcome } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { bootGame, type GameOptions, type Player } from '@applejack/testing';
import { CommerceModule } from '../index.ts';

export const grocer = {
  name: 'Grocer',
  place: 'market',
  restockSeconds: 60,
  wares: [
    { item: 'apple', buyPrice: 5, sellPrice: 2, stock: 10, restock: 4 },
    { item: 'bag', buyPrice: 20, sellPrice: 10 },
    { item: 'anvil', buyPrice: 100, stock: 5 },
  ],
};
const wholesaler = {
  name: 'Wholesaler',
  place: 'market',
  jobs: ['chef'],
  wares: [{ item: 'apple', buyPrice: 3 }],
};

export function contentWith(shops: object = { grocer, wholesaler }) {
  return {
    'town.yaml': {
      'world.maps': { town: { walls: ['.'.repeat(20)], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
      'world.places': {
        market: { label: 'Market', x: 0, y: 0, width: 2, height: 1 },
        field: { label: 'Field', x: 17, y: 0, width: 2, height: 1 },
      },
      items: {
        apple: { name: 'Apple', weight: 0.1, stackLimit: 20, shelfLifeMinutes: 30 },
        coin: { name: 'Coin', weight: 0, stackLimit: 20 },
        bag: { name: 'Bag', weight: 0, bag: { slots: 4, maxWeight: 10 } },
        anvil: { name: 'Anvil', weight: 30 },
      },
      jobs: { chef: { name: 'Chef', salary: 0 } },
      'commerce.shops': shops,
    },
  };
}

/** Ada and Bo stand at the market. */
export async function bootTown(options: GameOptions = {}) {
  const game = await bootGame({ modules: [CommerceModule], content: contentWith(), ...options });
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const inventory = () => game.service(Inventory);
  const cash = () => [ada, bo].map(({ characterId }) => game.service(Economy).cashOf(characterId));
  const counts = (item: string) =>
    [ada, bo].map(({ characterId }) => inventory().countOf(carriedId(characterId), item));

  /** Gives the id of the last stack of the item that the player then carries. */
  function give({ characterId }: Player, item: string, count = 1) {
    inventory().add(carriedId(characterId), { item, count }, 'test');
    return String(
      inventory()
        .contents(carriedId(characterId))
        .findLast((stack) => stack.item === item)?.id,
    );
  }
  const sendAway = ({ characterId }: Player) =>
    game.admin.run('world.teleport', { characterId, place: 'field' });
  return { game, ada, bo, inventory, cash, counts, give, sendAway };
}

export async function outcomeOf(attempt: Promise<Outcome>) {
  const outcome = await attempt;
  return outcome.ok ? 'done' : outcome.code;
}
