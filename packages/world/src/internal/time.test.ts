import { Clock } from '@applejack/core';
import { expect, test } from 'vitest';
import { TimeView } from '../index.ts';
import { bootTown } from './town.fixture.ts';

test('each read gives the world time as it is then', async () => {
  const { game, ada } = await bootTown();
  const { nowMs } = await ada.view(TimeView);
  await game.advance(5_000);
  expect(await ada.view(TimeView)).toEqual({ nowMs: nowMs + 5_000 });
  expect(game.service(Clock).now()).toBe(nowMs + 5_000);
});
