import { Content, Registries } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  Passengers,
  PositionView,
  Report,
  SpeedBoosts,
  SpeedLimits,
  Steer,
  Walk,
  ZoneEntered,
  ZoneLeft,
  ZoneKind,
} from '../../index.ts';
import { bootTown } from '../town.fixture.ts';

const POND = { label: 'Pond', x: 130, y: 120, width: 4, height: 20 };

test('each entry to a zone is followed by one leaving, even across a crash', async () => {
  const { game, ada, world } = await bootTown({ 'zones.yaml': { 'world.zones': { pond: POND } } });
  const counts = () => [game.facts(ZoneEntered).length, game.facts(ZoneLeft).length];
  await game.advance((await ada.run(Walk, { x: 140, y: 128 })).arrivesInMs);
  expect(counts()).toEqual([1, 1]);
  world.teleport(ada.characterId, { x: 131, y: 128 });
  await game.advance(50);
  expect(counts()).toEqual([2, 1]);
  await game.crash();
  expect(counts()).toEqual([2, 2]);
  await game.stop();
});

test('a zone that comes and goes around a character is entered and left', async () => {
  const { game, ada } = await bootTown({});
  await game.advance(5000);
  const remove = game.service(Content).add(ZoneKind, { flood: { ...POND, x: 126 } });
  await game.advance(1100);
  remove();
  await game.advance(1100);
  const crossing = [{ characterId: ada.characterId, zone: 'flood' }];
  expect([game.facts(ZoneEntered), game.facts(ZoneLeft)]).toEqual([crossing, crossing]);
  await game.stop();
});

test('a boost stands in for walking, and a limit still holds', async () => {
  const { game, ada, whereIs } = await bootTown({});
  game
    .service(Registries)
    .open(SpeedBoosts)
    .add(() => 12);
  await ada.run(Steer, { x: 1, y: 0 });
  await game.advance(1000);
  expect(whereIs().x).toBeCloseTo(140);
  game
    .service(Registries)
    .open(SpeedLimits)
    .add(() => 2);
  expect(await ada.view(PositionView)).toMatchObject({
    walkMetresPerSecond: 2,
    runMetresPerSecond: 2,
  });
  await game.stop();
});

test('a passenger goes where its carrier walks, but not where it is teleported', async () => {
  const { game, ada, whereIs, world } = await bootTown({});
  const bo = await game.join('Bo');
  const passengers = game.service(Passengers);
  passengers.carry(ada.characterId, bo.characterId);
  expect(() => passengers.carry(bo.characterId, ada.characterId)).toThrow('cannot be taken');
  expect(await bo.attempt(Steer, { x: 1, y: 0 })).toMatchObject({ code: 'world.cannot-move' });
  await game.advance((await ada.run(Walk, { x: 135, y: 128 })).arrivesInMs);
  world.teleport(ada.characterId, { x: 1, y: 1 });
  expect(passengers.carrierOf(bo.characterId)).toBeUndefined();
  await game.advance(0);
  await game.crash();
  expect(whereIs(bo)).toEqual({ x: 135, y: 128 });
  await game.stop();
});

test('an engine with the permission reports positions, which are checkpointed', async () => {
  const { game, ada, whereIs } = await bootTown();
  const at = (x: number) => ({ positions: [{ characterId: ada.characterId, x, y: 1 }] });
  expect(await ada.attempt(Report, at(3))).toMatchObject({ code: 'core.forbidden' });
  const refusal = (code: string) => ({ refused: [{ characterId: ada.characterId, code }] });
  expect(await game.admin.run(Report, at(10.5))).toEqual(refusal('world.blocked'));
  const entries = game.journal.length;
  for (let x = 1; x <= 9; x++) {
    await game.admin.run(Report, at(x));
    await game.advance(50);
  }
  await game.advance(1000);
  expect(game.journal).toHaveLength(entries + 1);
  await game.crash();
  expect(whereIs()).toEqual({ x: 9, y: 1 });
  expect(await game.admin.run(Report, at(3))).toEqual(refusal('world.not-in-world'));
  await game.stop();
});
