import { CommerceModule } from '@applejack/commerce';
import { Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { Equip, Inventory, carriedId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { bootGame, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import Combat from './index.ts';

export const [NORTH, EAST, WEST] = [{ heading: 0 }, { heading: 90 }, { heading: 270 }];

/** A street with a wall at x = 30, and a safe zone from x = 40. */
const town = {
  walls: Array(5).fill(`${'.'.repeat(30)}#${'.'.repeat(19)}`),
  spawns: [{ x: 2.5, y: 2.5 }],
};
const content = {
  'town.yaml': {
    'world.maps': { town },
    'world.zones': { square: { label: 'Square', kind: 'safe', x: 40, y: 0, width: 10, height: 5 } },
    jobs: { citizen: { name: 'Citizen', salary: 0 }, guard: { name: 'Guard', salary: 0 } },
    items: {
      apple: { name: 'Apple', weight: 0.1, stackLimit: 9 },
      key: { name: 'Key', weight: 0, category: 'key' },
      bag: { name: 'Bag', weight: 0, bag: { slots: 3, maxWeight: 5 } },
    },
    'combat.weapons': {
      'combat.baton': {
        item: 'combat.baton',
        damage: 9,
        metres: 2,
        cooldownSeconds: 1,
        jobs: ['guard'],
      },
    },
  },
};

/** Ada stands at x = 10, Bo at 11 and Cy far off. */
export async function bootTown(settings = {}) {
  const game = await bootGame({
    modules: [CommerceModule],
    plugins: [{ plugin: Combat, folder: new URL('..', import.meta.url) }],
    content,
    settings: { economy: { startingCash: 1000 }, plugins: { combat: settings } },
  });
  const [ada, bo, cy] = [await game.join('Ada'), await game.join('Bo'), await game.join('Cy')];
  const inventory = game.service(Inventory);
  const standAt = ({ characterId }: Player, x: number, y = 2.5) =>
    game.service(World).teleport(characterId, { x, y });
  standAt(ada, 10);
  standAt(bo, 11);
  standAt(cy, 35);

  function give({ characterId }: Player, item: string, count = 1) {
    inventory.add(carriedId(characterId), { item, count }, 'test');
    return (
      inventory.contents(carriedId(characterId)).findLast((stack) => stack.item === item)?.id ?? ''
    );
  }
  const equip = (player: Player, item: string) =>
    player.run(Equip, { stackId: give(player, item) });

  return {
    game,
    ada,
    bo,
    cy,
    inventory,
    standAt,
    give,
    equip,
    async arm(player: Player, bullets = 20) {
      give(player, 'combat.bullet', bullets);
      await equip(player, 'combat.pistol');
    },
    employ({ characterId }: Player, job: string) {
      game.service(Jobs).hire(characterId, job);
      game.service(Jobs).setDuty(characterId, job);
    },
    down: ({ characterId }: Player, by?: Player) =>
      game.service(Health).damage(characterId, 1000, 'test', by?.characterId),
    health: ({ characterId }: Player) => game.service(Health).get(characterId),
    cash: ({ characterId }: Player) => game.service(Economy).cashOf(characterId),
    carried: ({ characterId }: Player) =>
      inventory.allIn(carriedId(characterId)).map(({ count, item }) => `${count} ${item}`),
  };
}
