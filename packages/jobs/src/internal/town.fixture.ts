import { Economy } from '@applejack/economy';
import { bootGame, type GameOptions } from '@applejack/testing';
import { Jobs, JobsModule } from '../index.ts';

export const definitions = {
  citizen: { name: 'Citizen', salary: 200 },
  chef: {
    name: 'Chef',
    salary: 150,
    slots: 2,
    grades: [
      { id: 'cook', name: 'Cook', accountRole: 'contributor' },
      { id: 'senior', name: 'Senior', bonus: 25, afterPaydays: 3, accountRole: 'manager' },
      { id: 'head', name: 'Head chef', bonus: 50, canManage: true, accountRole: 'manager' },
    ],
  },
  guard: { name: 'Guard', salary: 250, group: 'watch', isOpen: false },
  captain: { name: 'Captain', salary: 300, group: 'watch', rank: 1, slots: 1 },
};

export function contentWith(jobs: object = definitions) {
  const here = { x: 0, y: 0, width: 2, height: 1 };
  return {
    'town.yaml': {
      jobs,
      'jobs.groups': { watch: { name: 'The watch' } },
      'world.maps': { town: { walls: ['.'.repeat(20)], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
      'world.places': {
        'job-centre': { label: 'Job centre', ...here },
        bank: { label: 'Bank', ...here },
        field: { label: 'Field', ...here, x: 17 },
      },
    },
  };
}

/** Ada, Bo and Cy stand at the job centre, which is also the bank. */
export async function bootTown(options: GameOptions = {}) {
  const game = await bootGame({ modules: [JobsModule], content: contentWith(), ...options });
  const [ada, bo, cy] = [await game.join('Ada'), await game.join('Bo'), await game.join('Cy')];
  const cash = () =>
    [ada, bo, cy].map(({ characterId }) => game.service(Economy).cashOf(characterId));
  return { game, ada, bo, cy, cash, jobs: () => game.service(Jobs) };
}
