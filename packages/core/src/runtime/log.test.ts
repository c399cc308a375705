import { expect, test } from 'vitest';
import { bootShop } from '../boot/town.fixture.ts';

test.each(['debug', 'info', 'warn', 'error'] as const)(
  'a line at %s names the module that wrote it, even from a rollback',
  async (level) => {
    const { game, change, log } = await bootShop();
    const fail = () => {
      log[level]('Stock is low', { count: 1 });
      throw new Error('undone');
    };
    expect(() => change(fail)).toThrow('undone');
    expect(game.logs.at(-1)).toEqual({
      level,
      module: 'shop',
      message: 'Stock is low',
      fields: { count: 1 },
    });
  },
);
