import { once } from 'node:events';
import { Presence } from '@applejack/characters';
import { Client } from '@applejack/client';
import { Toast } from '@applejack/core';
import { MAX_WATCHES } from '@applejack/protocol';
import { World } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { Board, Pin, serve } from '../gateway.fixture.ts';

function rawSocket(url: string, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/socket`, { headers });
  const received = [];
  socket.on('message', (data, isBinary) => isBinary || received.push(JSON.parse(String(data))));
  onTestFinished(() => socket.terminate());
  return { socket, received };
}

test('a watched view is current by the time that the command answers', async () => {
  const town = await serve();
  const connection = await (await town.join('Ada')).connect();
  let latest;
  connection.watch(Board, (outcome) => (latest = outcome));
  for (const text of ['one', 'two', 'three']) {
    await connection.run(Pin, { text: text.repeat(50) });
    expect(latest.value.notes.at(-1)).toBe(text.repeat(50));
  }
  await expect(connection.run(Pin, { text: 'rude' })).rejects.toMatchObject({ code: 'board.rude' });
});

test('after the first answer only the difference is sent, also to a client that does not wait', async () => {
  const town = await serve();
  const { client, token } = await town.join('Ada');
  await client.run(Pin, { text: 'long'.repeat(50) });
  const { socket, received } = rawSocket(town.url, { authorization: `Bearer ${token}` });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'watch', id: 4, name: 'board.notes' }));
  await expect.poll(() => received.some(({ type }) => type === 'view')).toBe(true);
  await client.run(Pin, { text: 'new' });
  await expect
    .poll(() => received)
    .toContainEqual({
      type: 'patch',
      id: 4,
      patch: [{ op: 'add', path: '/value/notes/1', value: 'new' }],
    });
});

test('a notice reaches only its audience', async () => {
  const town = await serve();
  const [ada, bo] = [
    await (await town.join('Ada')).connect(),
    await (await town.join('Bo')).connect(),
  ];
  const heard = [];
  ada.onNotice(Toast, ({ text }) => heard.push(['ada', text]));
  bo.onNotice(Toast, ({ text }) => heard.push(['bo', text]));
  await ada.run(Pin, { text: 'x' });
  await bo.read(Board);
  expect(heard).toEqual([['ada', 'Pinned x']]);
});

test('a player sees those near them move, and loses sight of those far away', async () => {
  const town = await serve();
  const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];
  const connection = await ada.connect();
  const seenBo = () => connection.figures.find(({ name }) => name === 'Bo');
  await expect.poll(seenBo).toBeDefined();

  await bo.client.run('world.steer', { x: 1, y: 0 });
  await town.game.advance(1000);
  await expect
    .poll(() => seenBo().x)
    .toBeCloseTo(town.game.service(World).positionOf(bo.characterId).x, 1);
  await bo.client.run('world.walk', { x: seenBo().x + 35, y: seenBo().y });
  await town.game.advance(15_000);
  await expect.poll(() => connection.figures.map(({ name }) => name)).toEqual(['Ada']);
  await connection.run('characters.leave');
  await expect.poll(() => connection.figures).toEqual([]);
});

test('a new connection replaces a lingering one, and the character leaves only with the last', async () => {
  const town = await serve();
  const ada = await town.join('Ada');
  const isOnline = () => town.game.service(Presence).isOnline(ada.characterId);
  const first = await ada.connect();
  const second = await ada.connect();
  await expect.poll(() => first.status.reason?.code).toBe('gateway.replaced');
  await town.game.advance(600_000);
  expect(isOnline()).toBe(true);
  second.close();
  await expect.poll(() => town.game.service(Presence).isAttended(ada.characterId)).toBe(false);
  await town.game.advance(15_000);
  expect(isOnline()).toBe(false);
});

test('a client that drops while logging in leaves no ghost', async () => {
  const town = await serve();
  const ada = await town.join('Ada');
  await town.restart();
  const { socket } = rawSocket(town.url);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', token: ada.token }), () => socket.terminate());
  await once(socket, 'close');
  await town.request('GET', '/healthz');
  await expect.poll(() => town.game.service(Presence).isAttended(ada.characterId)).toBe(false);
  await town.game.advance(15_000);
  expect(town.game.service(Presence).onlineIds()).toEqual([]);
});

test('across a restart the client reconnects, watches again, and each action happens once', async () => {
  const town = await serve();
  const connection = await (await town.join('Ada')).connect();
  let latest;
  connection.watch(Board, (outcome) => (latest = outcome));
  const pins = [connection.run(Pin, { text: 'in flight' })];
  await town.restart(() => pins.push(connection.run(Pin, { text: 'while down' })));
  expect(await Promise.all(pins)).toEqual([{ count: 1 }, { count: 2 }]);
  expect(latest.value.notes).toEqual(['in flight', 'while down']);
});

test('a wrong token, and a logout, end the socket for good', async () => {
  const town = await serve();
  await expect(new Client({ url: town.url, token: 'guess' }).connect()).rejects.toMatchObject({
    code: 'gateway.unauthenticated',
  });
  const ada = await town.join('Ada');
  const connection = await ada.connect();
  await ada.client.logOut();
  await expect.poll(() => connection.status.reason?.code).toBe('gateway.logged-out');
  await expect(connection.read(Board)).rejects.toMatchObject({ code: 'gateway.logged-out' });
});

test.each([
  ['not json', 'gateway.malformed'],
  ['{"type":"dance"}', 'gateway.malformed'],
  [Uint8Array.of(1, 2), 'gateway.malformed'],
  ['{"type":"read","id":1,"name":"world.map"}', 'gateway.unauthenticated'],
])('the first message %s is told why it is turned away', async (message, code) => {
  const town = await serve();
  const { socket, received } = rawSocket(town.url);
  await once(socket, 'open');
  socket.send(message);
  await once(socket, 'close');
  expect(received).toEqual([{ type: 'goodbye', code, message: expect.any(String) }]);
});

test("another site's page cannot open a socket", async () => {
  const town = await serve();
  const [error] = await once(
    rawSocket(town.url, { origin: 'http://elsewhere.invalid' }).socket,
    'error',
  );
  expect(error.message).toContain('403');
  await once(rawSocket(town.url, { origin: town.url }).socket, 'open');
});

test('watches and messages past their limits are refused, and the socket lives on', async () => {
  const town = await serve();
  const connection = await (await town.join('Ada')).connect();
  const outcomes = [];
  for (let count = 0; count <= MAX_WATCHES; count++)
    connection.watch(Board, (outcome) => outcomes.push(outcome));
  await expect(connection.run(Pin, { text: 'x'.repeat(70_000) })).rejects.toMatchObject({
    code: 'gateway.too-large',
  });
  await connection.read(Board);
  expect(outcomes.filter(({ ok }) => ok)).toHaveLength(MAX_WATCHES);
  expect(outcomes.filter(({ ok }) => !ok)).toMatchObject([{ code: 'gateway.too-many-watches' }]);
});

test('a watch that is too large is refused, and the socket lives on', async () => {
  const town = await serve();
  const connection = await (await town.join('Ada')).connect();
  const [outcomes, statuses] = [[], []];
  connection.onStatus((status) => statuses.push(status));
  connection.watch(Board, (outcome) => outcomes.push(outcome), { containing: 'x'.repeat(70_000) });
  await connection.read(Board);
  expect(outcomes).toMatchObject([{ code: 'gateway.too-large' }]);
  expect(statuses).toEqual([]);
});
