import { CharacterDamaged, ConditionSources, Health } from '@applejack/characters';
import { EventBus, Registries, phrase } from '@applejack/core';
import { expect, test } from 'vitest';
import { Needs } from '../index.ts';
import { bootTown, quickHunger } from './town.fixture.ts';

test('an empty need does 5 damage a second until it is met', async () => {
  const { game, ada } = await bootTown(quickHunger({ startsAt: 10 }));
  const health = () => game.service(Health).get(ada.characterId);
  await game.advance(9999);
  expect(health()).toBe(100);
  await game.advance(3000);
  expect(health()).toBe(85);
  expect(game.facts(CharacterDamaged)[0]).toMatchObject({ amount: 5, reason: 'needs.hunger' });
  game.service(Needs).restore(ada.characterId, 'hunger', 50);
  await game.advance(10_000);
  expect(health()).toBe(85);
});

test('two empty needs both hurt', async () => {
  const { game, ada } = await bootTown();
  for (const need of ['hunger', 'thirst']) game.service(Needs).drain(ada.characterId, need, 100);
  await game.advance(2000);
  expect(game.service(Health).get(ada.characterId)).toBe(80);
});

test('starving stops while offline, and goes on after a crash and a return', async () => {
  const { game, ada } = await bootTown(quickHunger({ startsAt: 0 }));
  await game.advance(2000);
  await game.crash();
  await game.advance(10_000);
  expect(game.service(Health).get(ada.characterId)).toBe(90);
  await ada.enter();
  await game.advance(2000);
  expect(game.service(Health).get(ada.characterId)).toBe(80);
});

test('starving while downed does no further damage, and a respawn leaves time to eat', async () => {
  const { game, ada, level } = await bootTown(quickHunger({ startsAt: 0 }));
  await game.advance(20_000);
  expect(game.service(Health).get(ada.characterId)).toBe(0);
  const entryCount = game.journal.length;
  await game.advance(29_999);
  expect(game.journal).toHaveLength(entryCount);
  await game.advance(5001);
  expect(game.service(Health).get(ada.characterId)).toBe(100);
  expect(level()).toBe(20);
});

test('needs stand still from the moment of going down until the respawn', async () => {
  const { game, ada, level } = await bootTown(quickHunger());
  await game.advance(500);
  game.service(Health).damage(ada.characterId, 100, 'fall');
  await game.advance(31_000);
  expect(level()).toBe(68.5);
});

test.each([
  ['jailed', 64, 100],
  ['driving', 44, 0],
])('a character who is %s for 20 of 26 seconds has %d left', async (name, left, healthIfEmpty) => {
  const { game, ada, level } = await bootTown(quickHunger());
  let applies = false;
  const source = { name, message: phrase('test.held', 'Held.'), appliesTo: () => applies };
  game.service(Registries).open(ConditionSources).add(source);
  await game.advance(2500);
  applies = true;
  await game.advance(20_000);
  applies = false;
  await game.advance(3500);
  expect(level()).toBe(left);

  applies = true;
  game.service(Needs).drain(ada.characterId, 'hunger', 100);
  await game.advance(20_000);
  expect(game.service(Health).get(ada.characterId)).toBe(healthIfEmpty);
});

test('a failure for one character does not spare the others', async () => {
  const { game, ada } = await bootTown(quickHunger({ startsAt: 0 }));
  const bo = await game.join('Bo');
  const cy = await game.join('Cy');
  const fail = ({ characterId }: { characterId: string }) => {
    if (characterId === bo.characterId) throw new Error('boom');
  };
  game.service(EventBus).subscribe(CharacterDamaged, fail, { delivery: 'atomic' });
  await game.advance(1000);
  expect([ada, bo, cy].map(({ characterId }) => game.service(Health).get(characterId))).toEqual([
    95, 100, 95,
  ]);
  expect(game.takeErrors()).toHaveLength(1);
});
