import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { SocketWriter } from './socket-writer.ts';

const MEBIBYTE = 1024 * 1024;

async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  return {
    client,
    socket,
    stream: request.socket,
    writer: new SocketWriter(socket, request.socket),
  };
}

test('text and bytes of every size of header arrive whole and in order', async () => {
  const { client, writer } = await connect();
  const frames = [0, 125, 126, 65_535, 65_536].flatMap((size) => [
    'é'.repeat(size >> 1) + 'x'.repeat(size & 1),
    Buffer.alloc(size, 7),
  ]);
  const received = [];
  client.on('message', (data, isBinary) => received.push(isBinary ? data : String(data)));
  for (const frame of frames) writer.queue(frame);
  await expect.poll(() => received.length).toBe(frames.length);
  expect(received).toEqual(frames);
});

test('a paced frame waits, but leaves ahead of an answer', async () => {
  const { client, writer } = await connect();
  const received = [];
  client.on('message', (data) => received.push(String(data)));
  writer.isPaced = true;
  writer.queue('a view');
  client.ping();
  await once(client, 'pong');
  expect(received).toEqual([]);
  writer.send({ type: 'pong' });
  await expect.poll(() => received).toEqual(['a view', '{"type":"pong"}']);
});

test('one burst cannot queue more than the limit for a client', async () => {
  const { socket, stream, writer } = await connect();
  let unsentBytes = 0;
  // The system takes the first few, so it is what is left that is counted.
  for (let sent = 0; socket.readyState === WebSocket.OPEN && sent < 100; sent++) {
    unsentBytes = stream.writableLength;
    writer.queue('x'.repeat(MEBIBYTE));
  }

  expect(socket.readyState).not.toBe(WebSocket.OPEN);
  expect(Math.floor(unsentBytes / MEBIBYTE)).toBe(8);
});
