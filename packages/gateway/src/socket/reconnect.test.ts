import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Client } from '@applejack/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { Board, Pin, serve } from '../gateway.fixture.ts';

const SILENCE_MS = 15_000;

/** A player behind a relay, with the client's watch for silence on a clock that the test moves. */
async function behindRelay() {
  const town = await serve();
  const { token } = await town.join('Ada');
  const pairs = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(town.url).port), '127.0.0.1');
    pairs.push([near, far].map((end) => end.on('error', () => undefined)));
    if (!state.isMute) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    for (const end of pairs.flat()) end.destroy();
    relay.close();
  });
  const state = {
    isMute: false,
    pairs,
    async connect() {
      const url = `http://127.0.0.1:${relay.address().port}`;
      const connection = await new Client({ url, token }).connect();
      onTestFinished(() => connection.close());
      return connection;
    },
  };
  return state;
}

test('a socket that has gone silent without closing is replaced, and its command happens once', async () => {
  const relay = await behindRelay();
  const connection = await relay.connect();
  const [[near, far]] = relay.pairs;
  far.unpipe(near);
  const pinned = connection.run(Pin, { text: 'once' });
  vi.advanceTimersByTime(3 * SILENCE_MS);
  expect(connection.status.state).toBe('reconnecting');
  expect(await pinned).toEqual({ count: 1 });
  expect(await connection.read(Board)).toEqual({ notes: ['once'] });
});

test('a socket that only has nothing to say is kept', async () => {
  const relay = await behindRelay();
  const connection = await relay.connect();
  await connection.read(Board);
  const [[, far]] = relay.pairs;
  vi.advanceTimersByTime(2 * SILENCE_MS);
  expect(String(await once(far, 'data'))).toContain('{"type":"pong"}');
  await connection.read(Board);
  vi.advanceTimersByTime(2 * SILENCE_MS);
  expect(connection.status.state).toBe('connected');
});

test('a server that takes the connection and never answers is unreachable', async () => {
  const relay = await behindRelay();
  relay.isMute = true;
  const connecting = relay.connect();
  vi.advanceTimersByTime(3 * SILENCE_MS);
  await expect(connecting).rejects.toMatchObject({ code: 'client.unreachable' });
});

test('the client tries again after an error that no close follows, as in Node 22', async () => {
  let fail;
  const failure = new Promise((resolve) => (fail = resolve));
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      hasOpened = false;
      emit(name, ...details) {
        this.hasOpened ||= name === 'open';
        if (name === 'error') fail();
        return (name !== 'close' || this.hasOpened) && super.emit(name, ...details);
      }
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  const town = await serve();
  const connection = await (await town.join('Ada')).connect();
  await town.restart(() => failure);
  expect(await connection.run(Pin, { text: 'back' })).toEqual({ count: 1 });
});
