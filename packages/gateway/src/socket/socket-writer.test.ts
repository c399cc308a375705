import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { SocketWriter } from './socket-writer.ts';

const MEBIBYTE = 1024 * 1024;

test('one burst cannot queue more than the limit for a client', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const writer = new SocketWriter(socket, request.socket);

  let sent = 0;
  while (socket.readyState === WebSocket.OPEN && ++sent < 20)
    writer.sendFrame('x'.repeat(MEBIBYTE));

  expect(sent).toBe(9);
});
