import { bootGame } from '@applejack/testing';
import { Needs, NeedsModule } from '../index.ts';

export const MINUTE_MS = 60_000;

export function townWith(effect = { need: 'hunger', amount: 20 }) {
  const apple = { name: 'Apple', weight: 0.2, effects: [{ effect: 'needs.restore', ...effect }] };
  return {
    'map.yaml': {
      'world.maps': { town: { walls: ['....'], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
    },
    'items.yaml': { items: { apple } },
  };
}

/** Hunger that loses one point a second. */
export const quickHunger = (changes = {}) => ({
  kinds: { hunger: { label: 'Hunger', emptiesInMinutes: 100 / 60, ...changes } },
});

export async function bootTown(settings = {}, content = townWith()) {
  const game = await bootGame({ modules: [NeedsModule], content, settings: { needs: settings } });
  const ada = await game.join('Ada');
  const level = (need = 'hunger', { characterId }: { characterId: string } = ada) =>
    game.service(Needs).get(characterId, need);
  return { game, ada, level };
}
