import { Toast } from '@applejack/core';
import { expect, test } from 'vitest';
import { Needs, Stamina } from '../index.ts';
import { bootTown, townWith } from './town.fixture.ts';

const toasts = (player) => player.notices(Toast).map(({ text }) => text);

test.each([
  ['thirst', 'You are thirsty.', 'You are parched. Drink something.'],
  ['warmth', 'Warmth is running low.', 'Warmth has run out.'],
])('%s warns once when low and once when out, until it recovers', async (need, low, out) => {
  const kind = { label: 'Warmth', emptiesInMinutes: 100 / 60, startsAt: 30, damagePerSecond: 0.1 };
  const { game, ada } = await bootTown({ kinds: { [need]: kind } }, townWith({ need, amount: 1 }));
  await game.advance(8000);
  expect(toasts(ada)).toEqual([]);
  await game.advance(15_000);
  expect(toasts(ada)).toEqual([low]);
  await game.advance(30_000);
  expect(toasts(ada)).toEqual([low, out]);
  game.service(Needs).restore(ada.characterId, need, 25);
  await game.advance(10_000);
  expect(toasts(ada)).toEqual([low, out, low]);
  await game.stop();
});

test('running out of stamina is told once', async () => {
  const { game, ada } = await bootTown();
  game.service(Stamina).drain(ada.characterId, 100);
  await game.advance(30_000);
  expect(toasts(ada)).toEqual(['You are out of breath.']);
  await game.stop();
});
