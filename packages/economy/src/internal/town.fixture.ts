import type { Outcome } from '@applejack/core';
import { bootGame, type Game } from '@applejack/testing';
import { Economy, EconomyModule } from '../index.ts';

export const content = {
  'map.yaml': {
    'world.maps': { town: { walls: ['.'.repeat(20)], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
    'world.places': {
      bank: { label: 'Bank', x: 0, y: 0, width: 2, height: 1 },
      field: { label: 'Field', x: 17, y: 0, width: 2, height: 1 },
    },
  },
};

/** Ada and Bo stand side by side, at the bank. */
export async function bootTown(settings = {}, seed = 1) {
  const game = await bootGame({
    modules: [EconomyModule],
    content,
    seed,
    settings: { economy: settings },
  });
  const ada = await game.join('Ada');
  const bo = await game.join('Bo');
  const cash = () => [ada, bo].map(({ characterId }) => game.service(Economy).cashOf(characterId));
  return { game, ada, bo, cash, economy: game.service(Economy) };
}

/** Every stored balance, by ledger account. */
export function balancesIn(game: Game) {
  const rows = game.kernel.snapshot()['economy.balances'] ?? [];
  return Object.fromEntries(rows.map(({ id, balance }) => [id, Number(balance)]));
}

export function codeOf(act: () => unknown) {
  try {
    act();
    return 'done';
  } catch (error) {
    if (error instanceof Error && 'code' in error) return error.code;
    throw error;
  }
}

export async function outcomeOf(attempt: Promise<Outcome>) {
  const outcome = await attempt;
  return outcome.ok ? 'done' : outcome.code;
}
