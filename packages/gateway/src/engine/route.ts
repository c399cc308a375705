import type { IncomingHttpHeaders } from 'node:http';
import { RunEngine } from '@applejack/accounts';
import { Refusal } from '@applejack/core';
import { ENGINE_LIMITS, EngineAnswer, EngineRequest, type Answer } from '@applejack/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { WebSocketServer, type WebSocket } from 'ws';
import { answer, parseJson } from '../http/answers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { Exchange } from './exchange.ts';

const PATH = '/api/engine/sync';
const GOING_AWAY = 1001;

/** Serves the exchange by `POST`, and on a socket whose every message is one such request. */
export function addEngineRoute(app: FastifyInstance, parts: GatewayParts): void {
  const exchange = new Exchange(parts);
  // It is apart from the players' sockets, whose messages are far smaller.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: ENGINE_LIMITS.requestBytes });
  app.addHook('preClose', () => {
    exchange.stop();
    for (const socket of sockets.clients) socket.close(GOING_AWAY);
    return Promise.resolve();
  });

  async function sync(headers: IncomingHttpHeaders, read: () => unknown): Promise<Answer> {
    try {
      const engine = await exchange.identify(headers);
      return { ok: true, value: await exchange.sync(engine, headers, read()) };
    } catch (error) {
      return parts.callers.failure(error, "An engine's exchange", headers);
    }
  }

  /** One request is read at a time, and the next only once its answer has left. */
  function serve(socket: WebSocket, headers: IncomingHttpHeaders): void {
    const silence = setTimeout(() => socket.terminate(), ENGINE_LIMITS.silenceSeconds * 2000);
    let last = Promise.resolve();
    socket.on('error', () => socket.terminate()).on('close', () => clearTimeout(silence));
    socket.on('message', (data: Buffer) => {
      silence.refresh();
      socket.pause();
      last = last.then(async () => {
        const text = JSON.stringify(await sync(headers, () => parseJson(data)));
        socket.send(text, () => socket.resume());
      });
    });
  }

  /** Before the body is read, so that only an engine can send a large one. */
  const onRequest = async ({ headers }: FastifyRequest): Promise<void> => {
    await exchange.identify(headers);
  };

  const operation = {
    id: 'engine.sync',
    description: "Exchange all of a game engine's news with the town",
    permission: RunEngine,
  };
  app.post(PATH, {
    bodyLimit: ENGINE_LIMITS.requestBytes,
    config: { operations: () => [{ ...operation, input: EngineRequest, output: EngineAnswer }] },
    onRequest,
    handler: async ({ headers, body }, reply) =>
      answer(parts, reply, await sync(headers, () => body)),
  });
  app.get(PATH, {
    config: {
      operations: () => [
        { ...operation, id: 'engine.socket', responses: { 101: 'The socket is open' } },
      ],
    },
    onRequest,
    preHandler({ headers, raw, ws: isUpgrade }, reply, done) {
      if (!isUpgrade) {
        done();
        return;
      }
      reply.hijack();
      sockets.handleUpgrade(raw, raw.socket, Buffer.alloc(0), (socket) => serve(socket, headers));
    },
    handler() {
      const details = 'This route takes a POST or a WebSocket upgrade.';
      throw new Refusal(GatewayMessages.malformed({ details }));
    },
  });
}
