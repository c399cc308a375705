import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { bootGame, type GameOptions, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import { Properties, PropertyModule } from '../index.ts';

const door = (id: string, x: number, y: number, more = {}) => ({
  id,
  label: id,
  x,
  y,
  width: 1,
  height: 1,
  ...more,
});

export const doors = [
  door('house-front', 2, 4, { group: 'house', place: 'house' }),
  door('house-side', 8, 4, { group: 'house', place: 'house' }),
  door('shed', 12, 4),
  door('guardroom', 16, 4, { job: 'guard' }),
  door('vault', 20, 4, { job: 'captain', properties: { locked: true } }),
];

export const jobs = {
  citizen: { name: 'Citizen', salary: 0 },
  guard: { name: 'Guard', salary: 0, group: 'watch' },
  captain: { name: 'Captain', salary: 0, group: 'watch', rank: 1 },
};

export function contentWith(changes: { doors?: object[]; jobs?: object } = {}) {
  const rooms = '#.........#...#...#...#';
  const street = '.'.repeat(rooms.length);
  const town = {
    walls: [
      '#'.repeat(rooms.length),
      rooms,
      rooms,
      rooms,
      '##.#####.###.###.###.##',
      street,
      street,
    ],
    spawns: [{ x: 2.5, y: 5.5 }],
    places: [{ name: 'house', label: 'House', x: 1, y: 1, width: 9, height: 3 }],
    doors: changes.doors ?? doors,
  };
  return {
    'town.yaml': {
      'world.maps': { town },
      'jobs.groups': { watch: { name: 'The watch' } },
      jobs: changes.jobs ?? jobs,
      items: { gem: { name: 'Gem', weight: 1, stackLimit: 100 } },
    },
  };
}

export const front = { doorId: 'house-front' };
export const spots = {
  front: { x: 2.5, y: 5.5 },
  side: { x: 8.5, y: 5.5 },
  shed: { x: 12.5, y: 5.5 },
  guardroom: { x: 16.5, y: 5.5 },
  hall: { x: 2.5, y: 3.5 },
  corner: { x: 9.5, y: 1.5 },
  stash: { x: 5.5, y: 2.5 },
};

/** Ada and Bo stand outside the front door of the house. */
export async function bootTown(options: GameOptions = {}) {
  const game = await bootGame({ modules: [PropertyModule], content: contentWith(), ...options });
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const house = () => game.service(Properties).require(front.doorId);
  return {
    game,
    ada,
    bo,
    house,
    stashId: () => house().stashId ?? 'none',
    cash: ({ characterId }: Player) => game.service(Economy).cashOf(characterId),
    carried: ({ characterId }: Player, item: string) =>
      game.service(Inventory).countOf(carriedId(characterId), item),
    put: ({ characterId }: Player, spot: keyof typeof spots) =>
      game.service(World).teleport(characterId, spots[spot]),
    employ({ characterId }: Player, job: string) {
      game.service(Jobs).hire(characterId, job);
      game.service(Jobs).setDuty(characterId, job);
    },
  };
}

export const refusal = (code: string) => ({ ok: false, code });
