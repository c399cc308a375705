import { Presence } from '@applejack/characters';
import { Passengers, World } from '@applejack/world';
import { expect, test } from 'vitest';
import { commandOf, ofType, serveEngine } from './engine.fixture.ts';

const ENGINE_SPACE = { settings: { world: { space: 'engine' } } };

test('positions are taken with height, heading and instance, and do not come back as moves', async () => {
  const { enter, game, sync } = await serveEngine(ENGINE_SPACE);
  const { characterId } = await enter('ann');
  const at = { x: -5400.5, y: 7000, z: 500, instance: 'bucket-7' };
  expect(await sync({ positions: [{ player: 'ann', ...at, heading: 90 }] })).toEqual({
    events: [],
    refused: [],
  });
  await game.advance(6_000);
  expect(game.service(World).positionOf(characterId)).toEqual(at);
  expect(game.service(World).headingOf(characterId)).toBe(90);
  expect((await sync()).events).toEqual([]);
});

test("one player's bad spot leaves the others' positions standing", async () => {
  const { enter, game, sync } = await serveEngine();
  await enter('ann');
  const { characterId } = await enter('bo');
  const positions = [
    { player: 'ann', x: -5, y: 1 },
    { player: 'bo', x: 5, y: 1 },
  ];
  expect((await sync({ positions })).refused).toMatchObject([{ index: 0, code: 'world.blocked' }]);
  expect(game.service(World).positionOf(characterId)).toEqual({ x: 5, y: 1 });
});

test('a teleport stands until the engine has confirmed its move', async () => {
  const { enter, game, post, sync } = await serveEngine();
  const { characterId } = await enter('ann');
  const world = game.service(World);
  const positions = [{ player: 'ann', x: 100, y: 100 }];
  await sync({ positions });
  world.teleport(characterId, { x: 3, y: 4 });

  await post({ positions });
  expect(ofType(await sync({ positions }), 'move')).toMatchObject([{ player: 'ann', x: 3, y: 4 }]);
  expect(world.positionOf(characterId)).toEqual({ x: 3, y: 4 });
  await sync({ positions: [{ player: 'ann', x: 3.5, y: 4 }] });
  expect(world.positionOf(characterId)).toEqual({ x: 3.5, y: 4 });
});

test('a walk and a ride come as moves', async () => {
  const { enter, game, sync } = await serveEngine();
  const [ann, bo] = [await enter('ann'), await enter('bo')];
  await sync({ send: [commandOf('ann', 'world.walk', { x: 130, y: 128 })] });
  await game.advance(2_000);
  expect(ofType(await sync(), 'move')).toMatchObject([{ player: 'ann', x: 130, heading: 90 }]);

  game.service(Passengers).carry(ann.characterId, bo.characterId);
  await sync();
  const positions = [{ player: 'ann', x: 140, y: 128 }];
  expect(ofType(await sync({ positions }), 'move')).toMatchObject([{ player: 'bo', x: 140 }]);
});

test('those who play elsewhere are figures, sent only when they change', async () => {
  const { enter, game, join, sync } = await serveEngine();
  await enter('ann');
  const { characterId, client } = await join('Bo');
  expect((await sync()).events).toMatchObject([
    { type: 'figure', characterId, name: 'Bo', x: 128 },
  ]);
  expect((await sync()).events).toEqual([]);
  game.service(World).teleport(characterId, { x: 3, y: 4 });
  expect((await sync()).events).toMatchObject([{ type: 'figure', x: 3, y: 4, z: 0, instance: '' }]);
  await client.run('characters.leave');
  expect((await sync()).events).toEqual([{ type: 'figure-left', characterId }]);
});

test('world.report alone keeps a character in the world', async () => {
  const { admin, game, join } = await serveEngine({}, { idleTimeoutMs: 10_000 });
  const { characterId } = await join('Bo');
  for (let count = 0; count < 5; count++) {
    await admin.run('world.report', { positions: [{ characterId, x: 5, y: 5 }] });
    await game.advance(8_000);
  }
  expect(game.service(Presence).isOnline(characterId)).toBe(true);
  await game.advance(10_000);
  expect(game.service(Presence).isOnline(characterId)).toBe(false);
});
