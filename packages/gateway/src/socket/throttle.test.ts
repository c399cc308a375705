import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { throttle } from './throttle.ts';

const times = (count, act) => Array.from({ length: count }, act);

test.each([
  ['large messages', (client) => times(20, () => client.send('x'.repeat(60_000)))],
  ['empty messages', (client) => times(6_000, () => client.send(''))],
  [
    'a few messages in many empty fragments',
    (client) => times(180_000, (_, index) => client.send('', { fin: index % 10_000 === 0 })),
  ],
])('a socket that sends %s is not read for the rest of the second', async (_, flood) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => client.terminate());
  const [[socket, request]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const pause = vi.spyOn(socket, 'pause');
  throttle(socket, request.socket);

  client.send('a little');
  await once(socket, 'message');
  expect(pause).not.toHaveBeenCalled();
  flood(client);
  await vi.waitFor(() => expect(pause).toHaveBeenCalled(), { timeout: 20_000 });
});
