import { bootGame, type GameOptions, type Player } from '@applejack/testing';
import { World } from '@applejack/world';
import { ChatLine, ChatModule, SendLine } from '../index.ts';

const content = {
  'town.yaml': {
    'world.maps': { town: { walls: ['.'.repeat(40)], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
    'jobs.groups': { watch: { name: 'The watch' } },
    jobs: {
      citizen: { name: 'Citizen', salary: 0 },
      chef: { name: 'Chef', salary: 0 },
      guard: { name: 'Guard', salary: 0, group: 'watch' },
      captain: { name: 'Captain', salary: 0, group: 'watch' },
    },
  },
};

/** Ada, Bo and Cy stand on one spot. */
export async function bootTown(options: GameOptions = {}) {
  const game = await bootGame({ modules: [ChatModule], content, ...options });
  const [ada, bo, cy] = [await game.join('Ada'), await game.join('Bo'), await game.join('Cy')];
  function standAway({ characterId }: Player, metres: number) {
    game.service(World).teleport(characterId, { x: 0.5 + metres, y: 0.5 });
  }
  return { game, ada, bo, cy, standAway };
}

/** Gives `'done'`, or the code of the refusal. */
export async function type(player: Player, line: string) {
  const outcome = await player.attempt(SendLine, { line });
  return outcome.ok ? 'done' : outcome.code;
}

export function heardBy(player: Player) {
  return player.notices(ChatLine).map(({ display }) => display);
}
