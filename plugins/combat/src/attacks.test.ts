import { ShopKind } from '@applejack/commerce';
import { ConditionSources, DamageCharacter, Health, Looks } from '@applejack/characters';
import { Content, EventBus, PanelsView, Registries, Sound, defineMessage } from '@applejack/core';
import { CarriedView, Draw } from '@applejack/inventory';
import { AimView, Passengers, Streak, World } from '@applejack/world';
import { expect, test } from 'vitest';
import { Attack, Attacking, RaiseFists } from './contract.ts';
import { EAST, NORTH, WEST, bootTown } from './town.fixture.ts';

test('nobody attacks without first raising fists, and unused fists come down', async () => {
  const { game, ada, bo, health } = await bootTown();
  expect(await ada.attempt(Attack, EAST)).toMatchObject({ code: 'combat.unarmed' });
  await ada.run(RaiseFists, {});
  const watch = await ada.watch(AimView);
  expect(watch.updates.at(-1)).toMatchObject({
    value: { aim: { label: 'Punch', command: Attack.name } },
  });
  expect(await ada.run(Attack, EAST)).toEqual({ targetId: bo.characterId });
  expect(health(bo)).toBe(92);
  expect(game.service(World).headingOf(ada.characterId)).toBe(90);
  expect(game.service(Looks).of(ada.characterId).pose).toBe('striking');
  await game.advance(31_000);
  expect(watch.updates.at(-1)).toMatchObject({ value: { aim: null } });
  expect(game.service(Looks).of(ada.characterId).pose).toBeUndefined();
  await game.stop();
});

test.each([
  ['in its path', 20, 24, 2.5, true],
  ['at the end of its range', 10, 26, 2.5, true],
  ['out of range', 10, 26.2, 2.5, false],
  ['beside its path', 20, 24, 3.5, false],
  ['behind the shooter', 20, 19, 2.5, false],
  ['behind a wall', 28, 32, 2.5, false],
])('a shot and someone %s', async (_, from, x, y, isHit) => {
  const { game, ada, bo, cy, arm, standAt, health, carried } = await bootTown();
  await arm(ada);
  standAt(cy, 1);
  standAt(ada, from);
  standAt(bo, x, y);
  await ada.run(Attack, EAST);
  expect(health(bo)).toBe(isHit ? 80 : 100);
  expect(carried(ada)).toContain('19 combat.bullet');
  expect(ada.notices(Streak)[0]?.to.x).toBeLessThanOrEqual(30);
  await game.stop();
});

test('a shot stops at the nearest on its feet, and onlookers see and hear it', async () => {
  const { game, ada, bo, cy, arm, standAt, down } = await bootTown();
  await arm(ada);
  standAt(cy, 15);
  expect(await ada.run(Attack, EAST)).toEqual({ targetId: bo.characterId });
  expect(cy.notices(Streak)).toMatchObject([
    { hit: { characterId: bo.characterId, label: '-20' } },
  ]);
  expect(cy.notices(Sound).map(({ url }) => /hit|shot/.exec(url)?.[0])).toEqual(['hit', 'shot']);
  await game.advance(800);
  standAt(bo, 10);
  expect(await ada.run(Attack, EAST)).toEqual({ targetId: cy.characterId });
  await game.advance(800);
  standAt(bo, 11);
  down(bo);
  expect(await ada.run(Attack, EAST)).toEqual({ targetId: cy.characterId });
  await game.stop();
});

test('neither pressing early nor changing weapons attacks any faster', async () => {
  const { game, ada, arm } = await bootTown();
  await arm(ada, 60);
  let count = 0;
  for (let elapsedMs = 0; elapsedMs < 8000; elapsedMs += 100) {
    if ((await ada.attempt(Attack, NORTH)).ok) count++;
    await game.advance(100);
  }
  expect(count).toBe(11);
  await ada.run(RaiseFists, {});
  expect(await ada.attempt(Attack, NORTH)).toMatchObject({ code: 'combat.too-soon' });
  await game.stop();
});

test('a gun needs ammunition, a duty weapon a duty, and an attacker its own feet', async () => {
  const { game, ada, bo, arm, equip, employ } = await bootTown();
  await arm(ada, 1);
  await ada.run(Attack, NORTH);
  await game.advance(1000);
  expect(await ada.attempt(Attack, NORTH)).toMatchObject({ code: 'combat.no-ammunition' });
  expect((await ada.view(AimView)).aim).toMatchObject({ caption: 'Bullet × 0' });
  await equip(ada, 'combat.baton');
  expect(await ada.attempt(Attack, NORTH)).toMatchObject({ code: 'combat.duty-weapon' });
  employ(ada, 'guard');
  await ada.run(Attack, NORTH);
  game.service(Passengers).carry(bo.characterId, ada.characterId);
  expect(await ada.attempt(Attack, NORTH)).toMatchObject({ code: 'combat.carried' });
  await game.stop();
});

test('armour softens any attack, wears out, and does nothing about a fall', async () => {
  const { game, ada, bo, equip, health, carried } = await bootTown();
  await equip(bo, 'combat.vest');
  const { characterId } = bo;
  const hit = { characterId, amount: 100, reason: 'an engine', by: ada.characterId };
  game.service(Health).damage(characterId, 10, 'a fall');
  await game.admin.run(DamageCharacter, hit);
  expect(health(bo)).toBe(30);
  expect((await bo.view(CarriedView)).stacks[0]?.label).toContain('60% left');
  for (const left of [['1 combat.vest'], []]) {
    game.service(Health).heal(characterId, 100, 'test');
    await game.admin.run(DamageCharacter, hit);
    expect(carried(bo)).toEqual(left);
  }
  await game.stop();
});

test('nobody shoots into or out of a safe zone, except at someone who has just attacked', async () => {
  const { game, ada, bo, cy, arm, standAt, health, carried } = await bootTown();
  const status = async () => JSON.stringify((await bo.view(PanelsView)).panels);
  await arm(bo);
  await arm(cy);
  standAt(ada, 1);
  standAt(bo, 42);
  await game.advance(100);
  expect(await status()).toContain('Safe zone');
  expect(await cy.attempt(Attack, EAST)).toMatchObject({ message: 'They are in a safe zone.' });
  for (const aim of [WEST, NORTH])
    expect(await bo.attempt(Attack, aim)).toMatchObject({ message: 'You are in a safe zone.' });
  expect(carried(bo)).toContain('20 combat.bullet');

  standAt(bo, 38);
  await bo.run(Attack, WEST);
  standAt(bo, 42);
  expect(await status()).toContain('No safe zone protects you');
  await cy.run(Attack, EAST);
  expect(health(bo)).toBe(80);
  await game.advance(60_000);
  expect(await cy.attempt(Attack, EAST)).toMatchObject({ ok: false });
  await game.stop();
});

test('one who has respawned is protected for a while, unless it attacks', async () => {
  const { game, ada, bo, arm, standAt, down } = await bootTown();
  await arm(ada);
  for (const end of [
    () => game.advance(20_000),
    () => bo.run(RaiseFists, {}).then(() => bo.run(Attack, NORTH)),
  ]) {
    down(bo);
    await game.advance(30_000);
    standAt(bo, 12);
    expect(await ada.attempt(Attack, EAST)).toMatchObject({
      message: expect.stringContaining('only just'),
    });
    await end();
    expect(await ada.run(Attack, EAST)).toEqual({ targetId: bo.characterId });
  }
  await game.stop();
});

test('a prisoner is not harmed and does not draw, and a guard can stop any attack', async () => {
  const { game, ada, bo, arm, give } = await bootTown();
  await arm(ada);
  give(bo, 'combat.knife');
  const message = defineMessage('test.jailed', 'You are in jail.')();
  game
    .service(Registries)
    .open(ConditionSources)
    .add({ name: 'jailed', message, appliesTo: (id) => id === bo.characterId });
  expect(await ada.attempt(Attack, EAST)).toMatchObject({
    message: expect.stringContaining('custody'),
  });
  expect(await bo.attempt(Draw)).toMatchObject({ code: 'test.jailed' });
  game.service(EventBus).subscribe(Attacking, ({ cancel }) => cancel('A truce.'));
  expect(await ada.attempt(Attack, NORTH)).toMatchObject({ message: 'A truce.' });
  await game.stop();
});

test('a town without a pawn shop has combat, and no counter that sells weapons', async () => {
  const { game } = await bootTown();
  expect(game.service(Content).open(ShopKind).all()).toEqual([]);
  expect(game.logs.map(({ message }) => message).join()).toContain('this town has no "pawn-shop"');
  await game.stop();
});
