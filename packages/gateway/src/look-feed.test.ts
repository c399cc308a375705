import { Characters, Health, LookLayers, Looks, Presence } from '@applejack/characters';
import { Registries } from '@applejack/core';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { ofType, serveEngine } from './engine/engine.fixture.ts';
import { serve } from './gateway.fixture.ts';

test('each of a crowd comes with a look, and a change is worked out once for all who see it', async () => {
  const { game, join } = await serve();
  const players = [await join('Ada'), await join('Bo')];
  const crowd = [];
  for (let count = 0; count < 40; count++)
    crowd.push(await game.join(`Extra ${'abcdefgh'[count % 8]}${count}`));
  const { characterId } = crowd.at(-1);
  const asked = [];
  game
    .service(Registries)
    .open(LookLayers)
    .add({ order: 1, of: (id) => void asked.push(id) });
  const connections = await Promise.all(players.map(({ connect }) => connect()));
  const seen = async () => {
    await game.advance(50);
    return connections.map(
      ({ figures }) => figures.find((each) => each.characterId === characterId)?.look,
    );
  };
  const look = game.service(Looks).of(characterId);
  await expect.poll(seen).toEqual([look, look]);
  expect(connections[0].figures.filter((figure) => figure.look)).toHaveLength(42);

  await game.advance(1_000);
  asked.length = 0;
  await crowd.at(-1).run('world.steer', { x: 1, y: 0 });
  await game.advance(500);
  expect(asked).toEqual([]);

  await crowd.at(-1).run('world.emote', { emote: 'sit' });
  const sitting = { ...look, pose: 'sitting' };
  await expect.poll(seen).toEqual([sitting, sitting]);
  expect(asked).toEqual([characterId]);

  const { accountId } = game.service(Characters).require(characterId);
  game.service(Presence).suspend(accountId);
  game.service(Presence).resume(accountId);
  await expect.poll(seen).toEqual([look, look]);
  game.service(Health).damage(characterId, 100, 'a fall');
  await expect.poll(async () => (await seen())[0].pose).toBe('lying');
});

test('a socket that does not ask for looks is sent none', async () => {
  const { game, join, url } = await serve();
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/socket`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  onTestFinished(() => socket.terminate());
  let heard = '';
  socket.on('message', (data, isBinary) => (heard += isBinary ? '' : String(data)));
  const connection = await bo.connect();
  await expect.poll(() => heard).toContain('"Bo"');
  await connection.run('world.emote', { emote: 'sit' });
  await expect
    .poll(() => game.advance(50).then(() => JSON.stringify(connection.figures)))
    .toContain('sitting');
  socket.send(JSON.stringify({ type: 'ping' }));
  await expect.poll(() => heard).toContain('pong');
  expect(heard).not.toContain('look');

  socket.send(JSON.stringify({ type: 'hello', token: '', looks: true }));
  await expect.poll(() => heard).toContain('sitting');
});

test("an engine that asks is told everyone's look, its own players' too, and then only changes", async () => {
  const { enter, forgetCursor, game, join, run, sync } = await serveEngine();
  const bo = await join('Bo');
  expect(ofType(await sync(), 'look')).toEqual([]);
  forgetCursor();
  expect((await sync({ looks: true })).events).toMatchObject([
    { type: 'look', characterId: bo.characterId, look: game.service(Looks).of(bo.characterId) },
    { type: 'figure' },
  ]);
  const { characterId } = await enter('ann');
  await run('ann', 'world.emote', { emote: 'sit' });
  await sync();
  expect((await sync()).events).toEqual([]);

  game.service(Health).damage(characterId, 100, 'a fall');
  await expect
    .poll(async () => ofType(await sync(), 'look'))
    .toMatchObject([{ characterId, look: { pose: 'lying' } }]);
  await bo.client.run('characters.leave');
  expect(ofType(await sync(), 'look')).toEqual([{ type: 'look', characterId: bo.characterId }]);
});
