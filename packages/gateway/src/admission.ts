import { BlockList, isIPv6, type Socket } from 'node:net';
import { Refusal } from '@applejack/core';
import type { FastifyInstance } from 'fastify';
import { RETRY_AFTER } from './http/retry-after.ts';
import { GatewayMessages } from './messages.ts';
import { originOf } from './origin.ts';

/** How many may connect, and whose word on who is calling counts. */
export interface ConnectionLimits {
  readonly maxConnections: number;
  /** This machine's own are not counted. */
  readonly maxConnectionsPerAddress: number;
  /** Addresses and ranges whose `X-Forwarded-For` is believed. */
  readonly trustedProxies: readonly string[];
}

/** Counts open connections by address. */
class Counts {
  readonly #counts = new Map<string, number>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  admit(socket: Socket, ip: string | undefined): boolean {
    const { address, isLocal } = originOf({ ip });
    if (isLocal) return true;
    const count = this.#counts.get(address) ?? 0;
    if (count >= this.#most) return false;
    this.#counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (this.#counts.get(address) ?? 1) - 1;
      if (left) this.#counts.set(address, left);
      else this.#counts.delete(address);
    });
    return true;
  }
}

function proxyTest(trustedProxies: readonly string[]): (socket: Socket) => boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const proxies = new BlockList();
  for (const [address = '', prefix] of trustedProxies.map((range) => range.split('/'))) {
    if (prefix === undefined) proxies.addAddress(address, familyOf(address));
    else proxies.addSubnet(address, Number(prefix), familyOf(address));
  }
  return ({ remoteAddress = '' }) => proxies.check(remoteAddress, familyOf(remoteAddress));
}

function turnAway(socket: Socket): void {
  const { code, message } = new Refusal(GatewayMessages.tooManyConnections());
  const body = JSON.stringify({ ok: false, code, message });
  const head = `HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nretry-after: ${RETRY_AFTER[503]}\r\ncontent-length: ${body.length}\r\nconnection: close`;
  socket
    .removeAllListeners('data')
    .on('data', () => undefined)
    .end(`${head}\r\n\r\n${body}`);
  setTimeout(() => socket.destroy(), 250).unref();
}

/** Bounds connections in all and by address, and gives the set of those that are open. */
export function admitConnections(
  app: FastifyInstance,
  limits: ConnectionLimits,
): ReadonlySet<Socket> {
  const open = new Set<Socket>();
  const counts = new Counts(limits.maxConnectionsPerAddress);
  const isProxy = proxyTest(limits.trustedProxies);

  app.server.on('connection', (socket: Socket) => {
    if (
      open.size >= limits.maxConnections ||
      (!isProxy(socket) && !counts.admit(socket, socket.remoteAddress))
    )
      turnAway(socket);
    else open.add(socket.once('close', () => open.delete(socket)));
  });
  // A proxy's connections carry many callers' requests. Only a WebSocket is one caller's own.
  app.addHook('onRequest', ({ ip, socket, ws }, _reply, done) => {
    const isRefused = ws && isProxy(socket) && !counts.admit(socket, ip);
    done(isRefused ? new Refusal(GatewayMessages.tooManyConnections()) : undefined);
  });
  return open;
}
