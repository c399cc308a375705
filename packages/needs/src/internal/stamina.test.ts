import { DeleteCharacter, Health, LeaveWorld } from '@applejack/characters';
import { Items } from '@applejack/items';
import { bootGame } from '@applejack/testing';
import { PaceView, Reports, Steer, World } from '@applejack/world';
import { expect, test } from 'vitest';
import { NeedsModule, Stamina, StaminaView } from '../index.ts';

const itemWith = (effect: object) => ({ name: 'Item', weight: 0, effects: [effect] });
const items = {
  coffee: itemWith({ effect: 'needs.restore', need: 'stamina', amount: 30 }),
  bandage: itemWith({ effect: 'needs.heal', amount: 20 }),
  salts: itemWith({ effect: 'needs.revive', amount: 40 }),
};
const town = { tileSize: 8, walls: ['.'.repeat(200)], spawns: [{ x: 4, y: 4 }] };

async function boot() {
  const game = await bootGame({
    modules: [NeedsModule],
    content: { 'town.yaml': { items, 'world.maps': { town } } },
  });
  const ada = await game.join('Ada');
  const { characterId } = ada;
  const breath = () => game.service(Stamina).get(characterId);
  const use = (item: string) =>
    game.service(Items).applyEffects({ characterId, item, metadata: {} });
  return { game, ada, characterId, breath, use };
}

test('a runner tires, walks until back at 25, and runs again', async () => {
  const { game, ada, characterId, breath } = await boot();
  const gait = () => game.service(World).gaitOf(characterId);
  await ada.run(Steer, { x: 1, y: 0, run: true });
  await game.advance(10_050);
  expect([breath().value, gait()]).toEqual([65, 'running']);
  await game.advance(19_000);
  expect(await ada.view(StaminaView)).toMatchObject({ isExhausted: true, perSecond: 1.5 });
  await game.advance(16_000);
  expect([breath().isExhausted, gait()]).toEqual([true, 'walking']);
  await game.advance(500);
  expect([breath().isExhausted, gait()]).toEqual([false, 'running']);
  await game.stop();
});

test('someone who stands still is shown that they can run again', async () => {
  const { game, ada, characterId } = await boot();
  game.service(Stamina).drain(characterId, 100);
  const speeds = [];
  game.kernel.watchView(ada.actor, 'world.position', {}, ({ value }) =>
    speeds.push(value.runMetresPerSecond),
  );
  await game.advance(60_000);
  expect(speeds).toEqual([3.8, 7]);
  await game.stop();
});

test('stamina stands still while offline, costs no writes at rest, and goes with its character', async () => {
  const { game, ada, characterId, breath, use } = await boot();
  game.service(Stamina).drain(characterId, 80);
  use('coffee');
  await ada.run(LeaveWorld);
  await game.advance(60_000);
  expect(breath().value).toBe(50);
  await ada.enter();
  const entries = game.journal.length;
  await game.advance(10_000);
  expect([breath().value, game.journal.length]).toEqual([65, entries]);
  await ada.run(DeleteCharacter, { characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(characterId);
  await game.stop();
});

test('items heal their user, and revive someone within reach', async () => {
  const { game, characterId, use } = await boot();
  const bo = await game.join('Bo');
  const health = game.service(Health);
  health.damage(characterId, 50, 'test');
  use('bandage');
  health.damage(bo.characterId, 100, 'test');
  game.service(World).teleport(bo.characterId, { x: 8, y: 4 });
  expect(() => use('salts')).toThrow('Nobody within reach');
  game.service(World).teleport(bo.characterId, { x: 6, y: 4 });
  use('salts');
  expect([health.get(characterId), health.get(bo.characterId)]).toEqual([70, 40]);
  await game.stop();
});

test('a run that an engine reports tires too, and the pace says when it must end', async () => {
  const { game, ada, characterId, breath } = await boot();
  const { updates } = await ada.watch(PaceView);
  const runSpeeds = () =>
    updates
      .map((each) => each.ok && each.value.runMetresPerSecond)
      .filter((speed, index, all) => speed !== all[index - 1]);
  for (let step = 1; step <= 150; step++) {
    game.service(Reports).apply([{ characterId, x: 4 + step * 1.4, y: 4 }]);
    await game.advance(200);
    if (step === 55) expect(breath().value).toBeCloseTo(65, -1);
  }
  expect([breath().isExhausted, runSpeeds()]).toEqual([true, [7, 3.8]]);
  await game.advance(20_000);
  expect(runSpeeds()).toEqual([7, 3.8, 7]);
  await game.stop();
});
