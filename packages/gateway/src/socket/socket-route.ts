import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '@applejack/core';
import { MAX_MESSAGE_BYTES } from '@applejack/protocol';
import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { bearerToken } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { Connection } from './connection.ts';
import { SocketWriter } from './socket-writer.ts';
import { throttle } from './throttle.ts';
import { Viewers } from './viewers.ts';

const PING_EVERY_MS = 15_000;
const GOING_AWAY = 1001;

/** Only browsers send an origin, and only they can be made to connect by another site's page. */
function isAllowed(
  { origin, host }: IncomingHttpHeaders,
  allowedOrigins: readonly string[],
): boolean {
  return (
    origin === undefined || allowedOrigins.includes(origin) || URL.parse(origin)?.host === host
  );
}

export async function addSocketRoute(
  app: FastifyInstance,
  parts: GatewayParts,
  allowedOrigins: readonly string[],
): Promise<void> {
  const viewers = new Viewers(parts.kernel, parts.looks);
  const connections = new Map<WebSocket, Connection>();
  const unanswered = new WeakSet<WebSocket>();

  const pings = setInterval(() => {
    for (const socket of connections.keys()) {
      if (unanswered.has(socket)) socket.terminate();
      else socket.ping();
      unanswered.add(socket);
    }
  }, PING_EVERY_MS);

  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    async preClose() {
      clearInterval(pings);
      viewers.stop();
      for (const connection of connections.values()) connection.end();
      if (connections.size) await parts.kernel.durable();
      // The answers in flight are sent a few promises after the state that they wait for.
      await new Promise(setImmediate);
      for (const socket of connections.keys()) socket.close(GOING_AWAY);
      app.websocketServer.close();
    },
  });

  app.route({
    method: 'GET',
    url: '/api/socket',
    config: {
      operations: () => [
        {
          id: 'socket',
          description: 'Upgrade to a WebSocket',
          isPublic: true,
          responses: { 101: 'The socket is open' },
        },
      ],
    },
    onRequest({ headers }, _reply, done) {
      done(
        isAllowed(headers, allowedOrigins)
          ? undefined
          : new Refusal(GatewayMessages.foreignOrigin()),
      );
    },
    handler() {
      throw new Refusal(
        GatewayMessages.malformed({ details: 'This route takes a WebSocket upgrade.' }),
      );
    },
    wsHandler(socket, { headers, socket: stream }) {
      const writer = new SocketWriter(socket, stream);
      const connection = new Connection(socket, writer, parts, viewers, headers);
      throttle(socket, stream);
      connections.set(socket, connection);
      socket.on('pong', () => unanswered.delete(socket));
      socket.on('close', () => connections.delete(socket));
      const token = bearerToken(headers);
      if (token !== undefined) void connection.authenticate(token);
    },
  });
}
