import { once } from 'node:events';
import { Presence } from '@applejack/characters';
import { Client } from '@applejack/client';
import { Commands, Notices, Store, defineCommand } from '@applejack/core';
import { ENGINE_LIMITS, EngineAnswer } from '@applejack/protocol';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { Board, Pin } from '../gateway.fixture.ts';
import { commandOf, joinOf, ofType, serveEngine } from './engine.fixture.ts';

const watchBoard = (player) => ({ type: 'watch', id: 'board', player, name: Board.name });

test("a command's view comes before its result, and its notice to its player alone", async () => {
  const { enter, sync } = await serveEngine();
  await enter('ann');
  await enter('bo');
  await sync({ send: [watchBoard('ann')] });
  const pin = commandOf('ann', Pin.name, { text: 'Hello' });
  const { events } = await sync({ send: [pin] });
  expect(events.filter(({ type }) => type !== 'notice')).toEqual([
    { type: 'view', player: 'ann', id: 'board', answer: { ok: true, value: { notes: ['Hello'] } } },
    { type: 'result', player: 'ann', key: pin.key, answer: { ok: true, value: { count: 1 } } },
  ]);
  expect(ofType({ events }, 'notice')).toMatchObject([
    { players: ['ann'], payload: { text: 'Pinned Hello' } },
  ]);

  await sync({ send: [{ type: 'unwatch', player: 'ann', id: 'board' }] });
  expect(ofType(await sync({ send: [commandOf('bo', Pin.name, { text: 'Hi' })] }), 'view')).toEqual(
    [],
  );
});

test('a notice to everyone is one event', async () => {
  const { enter, game, sync } = await serveEngine();
  await enter('ann');
  await enter('bo');
  game.service(Store).transact('test', () => game.service(Notices).toast('everyone', 'Curfew'));
  await game.kernel.durable();
  expect(ofType(await sync(), 'notice')).toMatchObject([{ players: ['ann', 'bo'] }]);
});

test('after a lost answer, each event comes once and the command happens once', async () => {
  const { enter, post, sync } = await serveEngine();
  await enter('ann');
  const send = [joinOf('bo'), commandOf('ann', Pin.name, { text: 'Once' })];
  await post({ send });
  await post({ send });
  const { events } = await sync({ send });
  expect(events.map(({ type }) => type).sort()).toEqual(['notice', 'result', 'welcome']);
  expect(ofType({ events }, 'result')[0].answer.value).toEqual({ count: 1 });
  expect((await sync()).events).toEqual([]);
});

test('a request that arrives after a later one is refused, and does nothing', async () => {
  const { enter, post, run, sync } = await serveEngine();
  await enter('ann');
  const { cursor } = (await post({})).value;
  await sync();
  await sync();
  const late = await post({ cursor, send: [{ type: 'leave', player: 'ann' }] });
  expect(late).toMatchObject({ status: 409, code: 'gateway.unknown-cursor' });
  expect(await run('ann', Pin.name, { text: 'Still here' })).toMatchObject({ ok: true });
});

test('a join, a command and a leave in one request run in order', async () => {
  const { enter, game, sync } = await serveEngine();
  const { characterId } = await enter('ann');
  const leave = { type: 'leave', player: 'ann' };
  await sync({ send: [leave] });
  const send = [joinOf('ann'), commandOf('ann', Pin.name, { text: 'Bye' }), leave];
  expect(ofType(await sync({ send }), 'result')[0].answer).toMatchObject({ ok: true });
  await vi.waitFor(() => expect(game.service(Presence).isOnline(characterId)).toBe(false));
});

test('one bad entry spoils no other', async () => {
  const { enter, game, sync } = await serveEngine();
  await enter('ann');
  const answer = await sync({
    positions: [{ player: 'ann', x: 'far' }, 7, { player: 'nobody', x: 1, y: 1 }],
    send: [
      { type: 'dance' },
      null,
      joinOf('bo', { identities: [{ provider: 'password', subject: 'ann' }] }),
      commandOf('ann', Pin.name, { text: 'x'.repeat(70_000) }),
      commandOf('nobody', Pin.name, { text: 'Who?' }),
      commandOf('ann', Pin.name, { text: 'bug' }),
      commandOf('ann', Pin.name, { text: 'Fine' }),
    ],
  });
  expect(answer.refused.map(({ list, index, code }) => `${list} ${index} ${code}`)).toEqual([
    'positions 0 core.invalid-input',
    'positions 1 core.invalid-input',
    'positions 2 gateway.not-joined',
    'send 0 core.invalid-input',
    'send 1 core.invalid-input',
    'send 2 core.invalid-input',
    'send 3 gateway.too-large',
  ]);
  expect(ofType(answer, 'result').map((each) => each.answer.code)).toEqual([
    'gateway.not-joined',
    'core.internal',
    undefined,
  ]);
  expect(game.takeErrors()).toHaveLength(1);
});

test.each([[null], [[]], [{}]])("%j is Lua's empty table, at any depth", async (empty) => {
  const { enter, game, run, sync } = await serveEngine();
  await enter('ann');
  const fields = z.object({
    tags: z.array(z.string()),
    rows: z.array(z.object({ extra: z.record(z.string(), z.int()).optional() })),
    note: z.string().nullable(),
  });
  const Echo = defineCommand({
    name: 'host.echo',
    description: 'Echo',
    actor: 'any',
    input: fields,
    output: fields,
  });
  game.service(Commands).handle(Echo, ({ input }) => input);

  expect((await sync({ positions: empty, send: empty })).refused).toEqual([]);
  expect(
    await run('ann', Echo.name, { tags: empty, rows: [{ extra: empty }, empty], note: null }),
  ).toEqual({
    ok: true,
    value: { tags: [], rows: [{ extra: {} }, {}], note: null },
  });
  const commands = [{ name: Echo.name, input: { tags: empty, rows: empty, note: null } }];
  expect((await run(undefined, 'core.together', { commands })).value).toEqual({
    values: [{ tags: [], rows: [], note: null }],
  });
  expect(await run('ann', 'characters.leave', empty)).toMatchObject({ ok: true });
});

test("the key's own commands have its permissions, and no rate", async () => {
  const settings = { core: { commandsPerSecond: 1, commandBurst: 5 } };
  const { enter, run, sync } = await serveEngine({ settings });
  const { characterId } = await enter('ann');
  const hit = { characterId, amount: 1, reason: 'fall' };
  const send = Array.from({ length: 20 }, () => commandOf(undefined, 'characters.damage', hit));
  expect(ofType(await sync({ send }), 'result').at(-1).answer.value).toEqual({ health: 80 });
  expect(await run('ann', 'characters.damage', hit)).toMatchObject({ code: 'core.forbidden' });
  const teleport = { characterId, place: 'anywhere' };
  expect(await run(undefined, 'world.teleport', teleport)).toMatchObject({
    code: 'core.forbidden',
  });
});

test('players stay while the engine exchanges, and leave when it is silent, restarts or loses its key', async () => {
  const settings = { characters: { reconnectSeconds: 0 } };
  const town = await serveEngine({ settings }, { idleTimeoutMs: 10_000 });
  const { characterId } = await town.enter('ann');
  const isOnline = () => town.game.service(Presence).isOnline(characterId);
  for (let count = 0; count < 3; count++) {
    await town.game.advance(25_000);
    await town.sync();
  }
  expect(isOnline()).toBe(true);
  await town.game.advance(32_000);
  expect(isOnline()).toBe(false);
  await expect(town.sync()).rejects.toMatchObject({ code: 'gateway.unknown-cursor' });

  const revoke = async () => {
    await town.admin.run('accounts.revoke-key', { keyId: town.keyId });
    await town.game.advance(1_000);
  };
  for (const end of [() => (town.forgetCursor(), town.sync()), revoke]) {
    town.forgetCursor();
    await town.sync({ send: [joinOf('ann')] });
    expect(isOnline()).toBe(true);
    await end();
    expect(isOnline()).toBe(false);
  }
});

test('a request past a limit is refused whole, and a stranger cannot send a large one', async () => {
  const { post, request } = await serveEngine();
  const positions = Array.from({ length: ENGINE_LIMITS.players + 1 }, () => ({
    player: 'a',
    x: 1,
    y: 1,
  }));
  expect(await post({ positions })).toMatchObject({ status: 400, code: 'core.invalid-input' });
  expect(await post({ positions: positions.slice(1) })).toMatchObject({ status: 200 });
  const asStranger = await request('POST', '/api/engine/sync', { token: 'wrong', body: '{' });
  expect(asStranger).toMatchObject({ status: 401 });
});

test('the socket takes the same requests, larger than a player may send', async () => {
  const settings = { accounts: { attempts: { signUpsPerProvider: 2048 } } };
  const { key, url } = await serveEngine({ settings });
  const open = (token) =>
    new WebSocket(`${url.replace('http', 'ws')}/api/engine/sync`, {
      headers: { authorization: `Bearer ${token}` },
    });
  await expect(once(open('wrong'), 'open')).rejects.toThrow('401');
  const socket = open(key);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  async function ask(text) {
    socket.send(text);
    return JSON.parse(String((await once(socket, 'message'))[0]));
  }
  expect(await ask('{')).toMatchObject({ code: 'gateway.malformed' });
  const send = Array.from({ length: 2048 }, (_, index) => joinOf(`player-${index}`));
  let answer = EngineAnswer.parse((await ask(JSON.stringify({ send }))).value);
  let welcomed = ofType(answer, 'welcome').length;
  while (welcomed < send.length && !ofType(answer, 'goodbye').length) {
    answer = (await ask(JSON.stringify({ cursor: answer.cursor }))).value;
    welcomed += ofType(answer, 'welcome').length;
  }
  expect(welcomed).toBe(send.length);
});

test("the client's commands happen once, whatever is lost and whenever the server restarts", async () => {
  const town = await serveEngine();
  await town.enter('ann');
  const realFetch = fetch;
  let fault;
  vi.stubGlobal('fetch', async (...request) => {
    if (fault === 'request') throw new Error('Lost');
    const response = await realFetch(...request);
    if (fault === 'answer') throw new Error(`Lost ${await response.text()}`);
    return response;
  });
  onTestFinished(() => vi.unstubAllGlobals());

  const engine = new Client({ url: town.url, token: town.key }).engine();
  const { player, identities, name } = joinOf('ann');
  engine.join({ player, identities, name });
  let notes = [];
  engine.watch('ann', Board, ({ value }) => (notes = value.notes), { limit: 1000 });
  const steps = fc.sample(fc.constantFrom('none', 'request', 'answer', 'answer', 'restart'), {
    seed: 15,
    numRuns: 40,
  });
  const counts = [];
  for (const [index, step] of steps.entries()) {
    void engine.run('ann', Pin, { text: `${index}` }).then(({ count }) => (counts[index] = count));
    if (step === 'restart') await town.restart();
    fault = step;
    await engine.exchange().catch(() => undefined);
  }
  fault = undefined;
  const inOrder = steps.map((_, index) => index + 1);
  await vi.waitFor(async () => {
    await engine.exchange();
    expect(counts).toEqual(inOrder);
    expect(notes).toEqual(inOrder.map((count) => `${count - 1}`));
  }, 20_000);
});
