import { Clock } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  DayBroke,
  Daytime,
  DaytimeView,
  NightFell,
  SetTime,
  darknessAt,
  hourAt,
} from '../index.ts';
import { bootTown } from './town.fixture.ts';

/** Of a day of 24 minutes. */
const HOUR_MS = 60_000;

async function bootDay(settings = { dayMinutes: 24 }) {
  const { game, ada } = await bootTown(undefined, settings);
  const turns = () => [game.facts(NightFell).length, game.facts(DayBroke).length];
  return { game, ada, turns, hour: () => game.service(Daytime).hour() };
}

test('a town starts in the morning, and a day is two facts and no traffic', async () => {
  const { game, ada, turns, hour } = await bootDay();
  const day = await ada.view(DaytimeView);
  await ada.run('characters.leave');
  const { updates } = await ada.watch(DaytimeView);
  expect([hour(), darknessAt(day, hour())]).toEqual([8, 0]);
  const { length } = game.journal;

  await game.advance(13 * HOUR_MS - 1);
  expect(turns()).toEqual([0, 0]);
  await game.advance(HOUR_MS + 1);
  expect(turns()).toEqual([1, 0]);
  expect(game.service(Daytime).isNight()).toBe(true);
  expect(hourAt(day, game.service(Clock).now())).toBeCloseTo(22);
  expect(darknessAt(day, hour())).toBeCloseTo(1);

  await game.advance(10 * HOUR_MS);
  expect(turns()).toEqual([1, 1]);
  expect(game.journal).toHaveLength(length + 2);
  expect(updates).toHaveLength(1);
});

test('staff set the time, and the day goes on from there across a restart', async () => {
  const { game, ada, turns, hour } = await bootDay();
  expect(await ada.attempt(SetTime, { hour: 23 })).toMatchObject({ code: 'core.forbidden' });
  await game.admin.run(SetTime, { hour: 23, minute: 30 });
  expect([hour(), turns()]).toEqual([23.5, [1, 0]]);
  await game.advance(HOUR_MS);
  await game.restart();
  expect(hour()).toBeCloseTo(0.5);
  await game.advance(6 * HOUR_MS);
  expect(game.facts(DayBroke)).toHaveLength(1);
});

test('with a day of 0 minutes it is always the starting hour', async () => {
  const { game, turns, hour } = await bootDay({ dayMinutes: 0, startHour: 12 });
  await game.advance(90 * HOUR_MS);
  expect([hour(), turns()]).toEqual([12, [0, 0]]);
});
