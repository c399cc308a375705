import { CreateCharacter } from '@applejack/characters';
import { PanelsView } from '@applejack/core';
import { Items } from '@applejack/items';
import { expect, test } from 'vitest';
import { LevelsView, NeedDrained, NeedRestored, Needs } from '../index.ts';
import { MINUTE_MS, bootTown, quickHunger, townWith } from './town.fixture.ts';

test('hunger empties in 30 minutes and thirst in 20, with no write and no update', async () => {
  const { game, ada, level } = await bootTown();
  expect([level('hunger'), level('thirst')]).toEqual([70, 70]);
  const watch = await ada.watch(LevelsView);
  const entryCount = game.journal.length;

  await game.advance(6 * MINUTE_MS);
  expect(level('hunger')).toBeCloseTo(50);
  expect(level('thirst')).toBeCloseTo(40);
  expect(game.journal).toHaveLength(entryCount);
  expect(watch.updates).toHaveLength(1);
});

test('the view and the bars give the level now, and its drift', async () => {
  const { game, ada } = await bootTown(quickHunger());
  await game.advance(10_000);
  expect(await ada.view(LevelsView)).toEqual({
    atMs: 10_000,
    needs: [{ need: 'hunger', value: 60, max: 100, perSecond: -1 }],
  });
  const { panels } = await ada.view(PanelsView);
  expect(panels.find(({ name }) => name === 'needs.levels')?.blocks).toEqual([
    { type: 'bar', label: 'Hunger', value: 60, max: 100, drift: { perSecond: -1, atMs: 10_000 } },
  ]);
});

test('an apple restores hunger as far as full, and a watcher sees it', async () => {
  const { game, ada, level } = await bootTown();
  const { characterId } = ada;
  const watch = await ada.watch(LevelsView);
  for (let eaten = 0; eaten < 2; eaten++) {
    game.service(Items).applyEffects({ characterId, item: 'apple', metadata: {} });
    await game.advance(0);
  }
  expect([level('hunger'), level('thirst')]).toEqual([100, 70]);
  expect(game.facts(NeedRestored).map(({ amount }) => amount)).toEqual([20, 10]);
  expect(watch.updates).toMatchObject(
    [70, 90, 100].map((value) => ({ value: { needs: [{ value }, {}] } })),
  );
});

test('an item that names an unknown need stops the boot', async () => {
  await expect(bootTown({}, townWith({ need: 'hungre', amount: 5 }))).rejects.toThrow(
    /items\.yaml.*apple\.effects\[0\]\.need.*"hunger"\|"thirst"/,
  );
});

test('a level stops at 0, so time spent empty is no debt', async () => {
  const { game, ada, level } = await bootTown(quickHunger({ damagePerSecond: 0 }));
  game.service(Needs).drain(ada.characterId, 'hunger', 500);
  await game.advance(30_000);
  game.service(Needs).restore(ada.characterId, 'hunger', 5);
  expect(level()).toBe(5);
  expect(game.facts(NeedDrained)).toEqual([
    { characterId: ada.characterId, need: 'hunger', amount: 70 },
  ]);
});

test('a bad amount, need or character is refused', async () => {
  const { game, ada, level } = await bootTown();
  const needs = game.service(Needs);
  for (const amount of [0, -1, NaN, Infinity]) {
    expect(() => needs.restore(ada.characterId, 'hunger', amount)).toThrow('a number above 0');
    expect(() => needs.drain(ada.characterId, 'hunger', amount)).toThrow('a number above 0');
  }
  expect(() => needs.restore(ada.characterId, 'constructor', 1)).toThrow('no need "constructor"');
  expect(() => needs.restore('nobody', 'hunger', 1)).toThrow('no such character');
  expect(level()).toBe(70);
});

test('nothing carries over to another character, and the one left behind is paused', async () => {
  const { game, ada, level } = await bootTown(quickHunger());
  const cy = await ada.run(CreateCharacter, { name: 'Cy' });
  await game.advance(30_000);
  await ada.run('characters.select', cy);
  await game.advance(5000);
  expect(await ada.view(LevelsView)).toMatchObject({ needs: [{ value: 65 }] });
  expect(level()).toBe(40);

  game.service(Needs).restore(ada.characterId, 'hunger', 10);
  await game.advance(5000);
  expect(level()).toBe(50);
});

test('a restart keeps the level, which runs again once the character is back', async () => {
  const { game, ada, level } = await bootTown(quickHunger());
  await game.advance(10_000);
  await game.restart({ downForMs: 60 * MINUTE_MS });
  await game.advance(20_000);
  expect(level()).toBe(60);
  await ada.enter();
  await game.advance(5000);
  expect(level()).toBe(55);
});

test('a crash keeps a meal, and never gives back a level that was shown', async () => {
  const { game, ada, level } = await bootTown(quickHunger());
  game.service(Needs).restore(ada.characterId, 'hunger', 20);
  await game.advance(10_000);
  expect(await ada.view(LevelsView)).toMatchObject({ needs: [{ value: 80 }] });
  await game.crash({ downForMs: 60 * MINUTE_MS });
  await game.advance(20_000);
  expect(level()).toBeLessThanOrEqual(80);
  expect(level()).toBeGreaterThan(79);
});

test('settings add, change and remove needs without rewriting the past', async () => {
  const { game, ada, level } = await bootTown();
  await game.advance(6 * MINUTE_MS);
  const sleep = { label: 'Sleep', emptiesInMinutes: 10, startsAt: 100 };
  await game.restart({ settings: { needs: { kinds: { ...quickHunger().kinds, sleep } } } });
  await ada.enter();
  await game.advance(30_000);
  expect(level('hunger')).toBeCloseTo(20);
  expect(level('sleep')).toBeCloseTo(95);
  expect(() => level('thirst')).toThrow('no need "thirst"');

  await game.restart({ settings: {} });
  expect(level('thirst')).toBeCloseTo(40);
});

test('a wrong setting names its path', async () => {
  await expect(bootTown(quickHunger({ startsAt: 101 }))).rejects.toThrow(
    'needs.kinds.hunger.startsAt',
  );
});

test('deleting a character leaves no row', async () => {
  const { game, ada } = await bootTown();
  expect(game.kernel.snapshot()['needs.readings']).toHaveLength(1);
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect(game.kernel.snapshot()).not.toHaveProperty(['needs.readings']);
});
