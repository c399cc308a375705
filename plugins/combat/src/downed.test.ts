import { Health } from '@applejack/characters';
import { Toast } from '@applejack/core';
import { Economy, cashAccount } from '@applejack/economy';
import { Equipment, bagId } from '@applejack/inventory';
import { InteractionsView, Markers } from '@applejack/world';
import { expect, test } from 'vitest';
import { Attack, RaiseFists, Revive, Rob } from './contract.ts';
import { NORTH, bootTown } from './town.fixture.ts';

test('a medic is shown the way, and revives for a fee that the patient pays', async () => {
  const { game, ada, bo, cy, employ, down, health, cash } = await bootTown();
  const patient = { characterId: bo.characterId };
  const markers = ({ characterId }: typeof ada) => game.service(Markers).shownTo(characterId);
  employ(ada, 'combat.medic');
  expect(await ada.attempt(Revive, patient)).toMatchObject({ code: 'combat.not-down' });
  down(bo, cy);
  expect([markers(ada), markers(cy)]).toMatchObject([[{ point: { x: 11 } }], []]);
  expect(await cy.attempt(Revive, patient)).toMatchObject({ code: 'combat.not-medic' });
  await game.advance(80_000);
  await ada.run(Revive, patient);
  await game.advance(5999);
  expect(health(bo)).toBe(0);
  await game.advance(1);
  expect([health(bo), cash(ada), cash(bo), markers(ada)]).toEqual([40, 1060, 940, []]);
  expect(bo.notices(Toast).at(-1)?.text).toBe('Ada revived you, for $60.');
  await game.stop();
});

test('a medic is not paid for its own victim, and a patient who cannot pay is revived all the same', async () => {
  const { game, ada, bo, employ, down, health, cash } = await bootTown();
  employ(ada, 'combat.medic');
  for (const by of [ada, undefined]) {
    down(bo, by);
    if (!by) game.service(Economy).setFrozen(cashAccount(bo.characterId), true);
    await ada.run(Revive, { characterId: bo.characterId });
    await game.advance(6000);
    expect([health(bo), cash(ada)]).toEqual([40, 1000]);
  }
  await game.stop();
});

test('with no medic who could come, the wait is the usual one', async () => {
  const { game, bo, employ, down, health } = await bootTown();
  employ(bo, 'combat.medic');
  down(bo);
  await game.advance(30_000);
  expect(health(bo)).toBe(100);
  await game.stop();
});

test('robbing takes a share of the cash and a few stacks, weapons first, and the victim is told', async () => {
  const { game, ada, bo, give, equip, down, cash, carried, inventory } = await bootTown();
  const victim = { characterId: bo.characterId };
  give(bo, 'key');
  inventory.add(bagId(give(bo, 'bag')), { item: 'apple', count: 3 }, 'test');
  await equip(bo, 'combat.knife');
  expect(await ada.attempt(Rob, victim)).toMatchObject({ code: 'combat.not-down' });
  down(bo);
  const offers = (await ada.view(InteractionsView)).targets.flatMap(({ actions }) => actions);
  expect(offers.find(({ name }) => name === Rob.name)?.ask).toContain('Rob Bo?');
  await ada.run(Rob, victim);
  await game.advance(8000);
  expect([cash(ada), carried(ada), carried(bo)]).toEqual([
    1250,
    ['1 combat.knife', '3 apple'],
    ['1 key', '1 bag'],
  ]);
  expect(bo.notices(Toast).at(-1)?.text).toBe('Ada robbed you of $250, Knife × 1, Apple × 3.');
  game.service(Health).revive(bo.characterId, 10, 'test');
  expect(game.service(Equipment).of(bo.characterId)).toEqual([]);
  down(bo);
  expect(await ada.attempt(Rob, victim)).toMatchObject({ code: 'combat.just-robbed' });
  await game.stop();
});

test('of two robbers only one gets anything, and within the limits', async () => {
  const { game, ada, bo, cy, give, down, standAt, cash, carried } = await bootTown({
    robMaxCash: 40,
    robStacks: 0,
  });
  give(bo, 'apple');
  standAt(cy, 12);
  down(bo);
  for (const robber of [ada, cy]) await robber.run(Rob, { characterId: bo.characterId });
  await game.advance(8000);
  expect([cash(bo), carried(bo)]).toEqual([960, ['1 apple']]);
  await game.stop();
});

test('nobody is robbed in a safe zone, once up again, or by someone who stops to fight', async () => {
  const { game, ada, bo, down, standAt, cash } = await bootTown();
  const victim = { characterId: bo.characterId };
  down(bo);
  await ada.run(Rob, victim);
  await ada.run(RaiseFists, {});
  await ada.run(Attack, NORTH);
  await game.advance(8000);
  await ada.run(Rob, victim);
  game.service(Health).revive(bo.characterId, 10, 'test');
  await game.advance(8000);
  expect(cash(bo)).toBe(1000);
  standAt(ada, 39.5);
  standAt(bo, 40.5);
  down(bo);
  expect(await ada.attempt(Rob, victim)).toMatchObject({ code: 'combat.into-safe-zone' });
  await game.stop();
});
