import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a database over loopback that can stop forwarding, and tells neither side. */
export interface Proxy {
  readonly url: string;
  /** Stops the present connections for good. */
  readonly hang: () => void;
  /** While it is true, new connections hang too. */
  isDown: boolean;
}

export async function startProxy({ url, port }: { url: string; port: number }): Promise<Proxy> {
  const sockets: Socket[] = [];
  const hang = (): void => {
    for (const socket of sockets) socket.unpipe().pause();
  };
  const server = createServer({ allowHalfOpen: true }, (near) => {
    sockets.push(near.on('error', () => undefined));
    if (proxy.isDown) return;
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true });
    sockets.push(far.on('error', () => undefined));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server, 'listening');
  const address = server.address();
  const ownPort = typeof address === 'object' && address ? address.port : 0;
  const proxy: Proxy = { url: url.replace(`:${port}`, `:${ownPort}`), hang, isDown: false };
  return proxy;
}
