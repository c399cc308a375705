import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import dns from 'node:dns';
import { once } from 'node:events';
import { Server } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { Board, Pin, serve } from './gateway.fixture.ts';

/** Resolves to the open socket, or to the status with which it was refused. */
function dial(url, headers = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/socket`, { headers });
  const received = [];
  socket
    .on('error', () => undefined)
    .on('message', (data, isBinary) => isBinary || received.push(JSON.parse(data)));
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket
      .on('open', () => resolve(Object.assign(socket, { received })))
      .on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
  });
}

const eventually = (check) => vi.waitFor(check, { timeout: 40_000 });

test('a connection past the limit is told so, and there is room again when one closes', async () => {
  const { url } = await serve({}, { maxConnections: 2 });
  const [first] = [await dial(url), await dial(url)];
  const refused = await fetch(`${url}/healthz`);
  expect([refused.status, (await refused.json()).code]).toEqual([
    503,
    'gateway.too-many-connections',
  ]);
  expect(refused.headers.get('retry-after')).toBe('5');
  first.terminate();
  await eventually(async () => expect((await fetch(`${url}/healthz`)).status).toBe(200));
});

test('`localhost` is one listener, so that all its connections are counted', async () => {
  const both = ['127.0.0.1', '::1'].map((address) => ({ address }));
  const { lookup } = dns;
  const spy = vi
    .spyOn(dns, 'lookup')
    .mockImplementation((host, options, done) =>
      host === 'localhost' && options.all ? done(null, both) : lookup(host, options, done),
    );
  const listen = vi.spyOn(Server.prototype, 'listen');
  onTestFinished(() => [spy, listen].forEach((each) => each.mockRestore()));
  await serve({}, { host: 'localhost' });
  expect(listen).toHaveBeenCalledOnce();
});

test("a proxy's word on who is calling counts only if the proxy is trusted", async () => {
  const from = (url, address) =>
    dial(url, { 'x-forwarded-for': address }).then((socket) =>
      typeof socket === 'number' ? socket : 'open',
    );
  const callers = async ({ url }) => [
    await from(url, '192.0.2.1'),
    await from(url, '192.0.2.9, 192.0.2.1'),
    await from(url, '192.0.2.2'),
  ];
  expect(
    await callers(await serve({}, { maxConnectionsPerAddress: 1, trustedProxies: ['127.0.0.1'] })),
  ).toEqual(['open', 503, 'open']);
  expect(await callers(await serve({}, { maxConnectionsPerAddress: 1 }))).toEqual([
    'open',
    'open',
    'open',
  ]);
});

test.each([
  ['invalid commands', { type: 'command', name: Pin.name, input: 5 }],
  ['reads', { type: 'read', name: Board.name }],
  ['watches', { type: 'watch', name: Board.name }],
])('a flood of %s is refused, and another player plays on', async (_, message) => {
  const { url, join } = await serve({ settings: { core: { commandBurst: 20 } } });
  const [ann, bob] = [await join('Ann'), await join('Bob')];
  const socket = await dial(url, { authorization: `Bearer ${ann.token}` });
  for (let id = 0; id < 100; id++) socket.send(JSON.stringify({ ...message, id }));
  const answers = () => socket.received.flatMap(({ answer }) => answer ?? []);
  await eventually(() => expect(answers()).toHaveLength(100));
  expect(
    answers().filter(({ code }) => code === 'core.rate-limited').length,
  ).toBeGreaterThanOrEqual(80);
  expect(await bob.client.run(Pin, { text: 'hello' })).toEqual({ count: 1 });
});

test('a client that stops reading is dropped, and another is not', async () => {
  const { url, join, game } = await serve();
  const [ann, bob] = [await join('Ann'), await join('Bob')];
  for (let count = 0; count < 10; count++) await bob.client.run(Pin, { text: 'x'.repeat(60_000) });
  const socket = await dial(url, { authorization: `Bearer ${ann.token}` });
  const connection = await bob.connect();
  socket.pause();
  for (let id = 0; id < 100; id++)
    socket.send(JSON.stringify({ type: 'read', name: Board.name, id }));
  await eventually(() =>
    expect(game.kernel.snapshot()['characters.unattended']).toMatchObject([
      { id: ann.characterId },
    ]),
  );
  expect(await connection.run(Pin, { text: 'hello' })).toEqual({ count: 11 });
});

test('whatever a socket is sent, it answers or says goodbye, and no bug is logged', async () => {
  const { url, join, game } = await serve();
  const { token } = await join('Ann');
  const shaped = fc.record(
    {
      type: fc.constantFrom('command', 'read', 'watch', 'unwatch', 'hello', 'x'),
      id: fc.oneof(fc.nat(3), fc.jsonValue()),
      name: fc.constantFrom(Pin.name, Board.name, '__proto__', ''),
      input: fc.jsonValue(),
      idempotencyKey: fc.string(),
    },
    { requiredKeys: ['type', 'id', 'name'] },
  );
  const deep = `{"type":"command","id":1,"name":"${Pin.name}","input":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
  const frame = fc.oneof(
    { weight: 6, arbitrary: shaped.map((message) => JSON.stringify(message)) },
    fc.json(),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
    fc.constant(deep),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 4 }), async (frames) => {
      const socket = await dial(url, { authorization: `Bearer ${token}` });
      const closed = once(socket, 'close');
      for (const each of [...frames, 'the end']) socket.send(each);
      await closed;
      expect(socket.received).toContainEqual(
        expect.objectContaining({ type: 'goodbye', code: 'gateway.malformed' }),
      );
      expect(game.takeErrors()).toEqual([]);
    }),
    { seed: 11, numRuns: 100 },
  );
});

test("a request has 30 seconds to arrive, which Node's deadline for headers does not lengthen", async () => {
  const { request } = await serve();
  const onRequest = vi.fn();
  subscribe('http.server.request.start', onRequest);
  onTestFinished(() => void unsubscribe('http.server.request.start', onRequest));
  await request('GET', '/api/sign-up');
  const [[{ server }]] = onRequest.mock.calls;
  expect([server.requestTimeout, server.headersTimeout]).toEqual([30_000, 30_000]);
});
